#!/usr/bin/env bash
# Gradescope runs this as run_autograder, as root, for each submission.
set -euo pipefail

# Gradescope runs a copy of this file from the folder above source/.
cd "$(dirname "$0")"
[ -d source/grader ] || cd ..
mkdir -p results
rm -f results/results.json

# The grader runs the compiler and the student's program as nobody, who must not read a case or write a result.
chmod 700 source results

PATH="$PWD/node/bin:$PATH" exec node source/grader/dist/main.js gradescope --cases source/cases --autograde .

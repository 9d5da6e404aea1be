// The two scripts that Gradescope runs, as root: setup.sh once, to build the image, and run_autograder a submission.

export const setupScript: string = String.raw`#!/usr/bin/env bash
set -euo pipefail
export DEBIAN_FRONTEND=noninteractive
cd "$(dirname "$0")"

apt-get update
apt-get install -y --no-install-recommends gcc libc6-dev ca-certificates curl

# Ubuntu 22.04 packages Node 12, so unless the image has a newer one it comes from nodejs.org.
is_recent() { "$1" -e 'process.exit(parseInt(process.versions.node) >= 20 ? 0 : 1)' 2>/dev/null; }
if ! is_recent node; then
  case "$(uname -m)" in aarch64) cpu=arm64 ;; *) cpu=x64 ;; esac
  releases=https://nodejs.org/dist/latest-v22.x
  listed=$(curl -fsSL --retry 3 "$releases/SHASUMS256.txt" | grep -E " node-v[0-9.]+-linux-$cpu\.tar\.gz$")
  archive=$(echo "$listed" | awk '{ print $2 }')
  curl -fsSL --retry 3 -o "$archive" "$releases/$archive"
  echo "$listed" | sha256sum -c -
  mkdir -p ../node
  tar -xzf "$archive" -C ../node --strip-components=1
  rm "$archive"
  is_recent ../node/bin/node
fi
`;

export const runScript: string = `#!/usr/bin/env bash
set -euo pipefail

# Gradescope runs a copy of this file from the folder above source/.
cd "$(dirname "$0")"
[ -d source/grader ] || cd ..
mkdir -p results
rm -f results/results.json

# The grader runs the compiler and the student's program as nobody, who must not read a case or write a result.
chmod 700 source results

PATH="$PWD/node/bin:$PATH" exec node source/grader/dist/main.js gradescope --cases source/cases --autograde .
`;

#!/usr/bin/env bash
# Gradescope runs this once, as root, to build the image.
set -euo pipefail
export DEBIAN_FRONTEND=noninteractive
cd "$(dirname "$0")"

apt-get update
packages=$(<packages.txt)
# Ubuntu 22.04's default JDK is 11, which does not compile records or switch expressions.
if [[ $packages == *default-jdk* ]] && apt-cache show openjdk-17-jdk-headless >/dev/null 2>&1; then
  packages=${packages/default-jdk/openjdk-17-jdk}
fi
apt-get install -y --no-install-recommends $packages ca-certificates curl

# Ubuntu 22.04 packages Node 12, so unless the image has a newer one it comes from nodejs.org.
# zlib.crc32 came with Node 20.15, the oldest that the grader runs on.
is_recent() { "$1" -e 'process.exit(require("node:zlib").crc32 ? 0 : 1)' 2>/dev/null; }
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

#!/usr/bin/env bash
# Gradescope runs this once, when it builds the autograder. Choose its default base image: Ubuntu 22.04, variant Base.
set -euo pipefail
# To try this away from Gradescope, set AUTOGRADER to a folder with source/ and submission/.
root=${AUTOGRADER:-/autograder}

if ! command -v apt-get > /dev/null; then
  echo "This autograder needs an Ubuntu base image. Choose Ubuntu 22.04, and upload it again." >&2
  exit 1
fi
export DEBIAN_FRONTEND=noninteractive
apt-get update
# The JDK is only for programs that the checker cannot run. Ubuntu's default one refuses much that students are taught.
jdk=$(apt-cache pkgnames openjdk- | grep -E '^openjdk-[0-9]+-jdk-headless$' | sort -V | tail -n 1)
apt-get install -y ca-certificates curl "$jdk"

# Ubuntu 22.04 has Node 12, and the checker needs 18 or later.
version=v22.12.0
processor=$([ "$(uname -m)" = aarch64 ] && echo arm64 || echo x64)
mkdir -p "$root/node"
curl --fail --silent --show-error --retry 3 "https://nodejs.org/dist/$version/node-$version-linux-$processor.tar.gz" |
  tar -xz --no-same-owner --strip-components=1 -C "$root/node"

# If the checker cannot start, the build should fail, and not a student's submission.
"$root/node/bin/node" "$root/source/grade.mjs" --help

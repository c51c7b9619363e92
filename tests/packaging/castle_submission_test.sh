#!/usr/bin/env bash
# Packages play670, builds it as a grader would, and plays it. Usage: castle_submission_test.sh REFEREE
# It stays offline, with Expat's static library, unless EXPAT_SOURCE is set: empty to fetch it.
set -euo pipefail
referee=$(readlink -f "$1")
package=$(readlink -f "$(dirname "$0")/../../scripts/package")
export EXPAT_SOURCE=${EXPAT_SOURCE-none}
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"
set -x

"$package" --castle --member 'First Member' --email team@example.org
mkdir 'graded here'
cd 'graded here'
tar -xzf ../play670.tar.gz
tar -tzf ../play670.tar.gz | grep -v '/$' | while read -r file; do grep -qxF "    $file" README; done
grep -q 'tested on Linux only' README
grep -q 'Permission is hereby granted' expat/COPYING

make CXXFLAGS=-O0 CFLAGS=-O0
[[ $(ldd play670) != *expat* ]]
[[ $(grep -F '| ./play670' README | sh) == '<exit>up</exit>' ]]
"$referee" castle ./play670 --strict --size 2x6x6 --seed 1 --time/move 60s --json | grep '"rescued":1'

#!/usr/bin/env bash
# Packages play670, which builds and checks it as a grader would.
# Usage: castle_submission_test.sh REFEREE
# It stays offline, with Expat's static library, unless EXPAT_SOURCE is set: empty to fetch it.
set -euo pipefail
REFEREE=$(readlink -f "$1")
package=$(readlink -f "$(dirname "$0")/../../scripts/package")
export REFEREE EXPAT_SOURCE=${EXPAT_SOURCE-none}
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"
set -x

# The build also tries what the README promises: no need of Expat's package, and its example.
cat >build <<'END'
make CXXFLAGS=-O0 CFLAGS=-O0 && ! ldd play670 | grep expat &&
  [ "$(grep -m1 '^ *echo.*| ./play670' README | sh)" = '<exit>up</exit>' ]
END
"$package" --castle --member 'First Member' --email team@example.org --build "$(<build)" \
  --time/move 60s --json | grep '"passed":true'
mkdir 'graded here'
cd 'graded here'
tar -xzf ../play670.tar.gz
tar -tzf ../play670.tar.gz | grep -v '/$' | while read -r file; do grep -qxF "    $file" README; done
grep -q 'tested on Linux only' README
grep -q 'Permission is hereby granted' expat/COPYING

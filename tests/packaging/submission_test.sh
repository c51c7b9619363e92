#!/usr/bin/env bash
# Packages play4500, which builds and checks it as a grader would. Usage: submission_test.sh REFEREE
set -euo pipefail
REFEREE=$(readlink -f "$1")
export REFEREE
package=$(readlink -f "$(dirname "$0")/../../scripts/package")
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"
set -x

# shellcheck disable=SC2016 # A name stays text.
odd_name='Zoë $(second) & \member'
"$package" --member 'First Member' --member "$odd_name" --email a@example.org --email=b@example.org \
  --time/move 1ms --margin 30s --startup 30s --json >result
grep '"passed":true' result
mkdir 'some folder'
tar -xzf play4500.tar.gz -C 'some folder'
for text in 'First Member' "$odd_name" a@example.org b@example.org make Third-party; do
  grep -qF "$text" 'some folder/README'
done
[[ -z $(find 'some folder' -name training -o -name referee -o -name CMakeLists.txt) ]]

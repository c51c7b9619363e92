#!/usr/bin/env bash
# Packages play4500, builds it as a grader would, and plays it. Usage: submission_test.sh REFEREE
set -euo pipefail
referee=$(readlink -f "$1")
package=$(readlink -f "$(dirname "$0")/../../scripts/package")
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"
set -x

refused() {
  local status=0
  "$package" "${@:2}" 2>error || status=$?
  [[ $status == 2 && ! -e play4500.tar.gz ]]
  grep -q -- "$1" error
}
refused 'at least one --member' --email team@example.org
refused 'not an email address' --member A --email nobody
refused 'needs a value' --member --email team@example.org
refused 'UTF-8' --member $'Latin \xe9' --email team@example.org
refused 'ends in .tar.gz' --member A --email team@example.org --out player.zip

# shellcheck disable=SC2016 # A name stays text.
odd_name='Zoë $(second) & \member'
"$package" --member 'First Member' --member "$odd_name" --email a@example.org --email=b@example.org
mkdir 'some folder'
tar -xzf play4500.tar.gz -C 'some folder'
for text in 'First Member' "$odd_name" a@example.org b@example.org make Third-party; do
  grep -qF "$text" 'some folder/README'
done
[[ -z $(find 'some folder' -name training -o -name referee -o -name CMakeLists.txt) ]]

make -C 'some folder'
'some folder/play4500' --go 1 --time/move 20ms </dev/null >opening
grep -qE '^\([A-E][1-6] [A-E][0-9]+\)$' opening
mv 'some folder/play4500' .
rm -r 'some folder'
"$referee" play ./play4500 builtin:rusher --time/move 5ms --margin 30s --startup 30s \
  --max-quiet 40 --seed 1 --seed-players --json >result
grep -E '"reason":"(flag|no-moves|repetition|quiet-limit)"' result

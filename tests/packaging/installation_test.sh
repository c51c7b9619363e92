#!/usr/bin/env bash
# Installs a build, and unpacks its Debian package, and uses both away from the checkout.
# Usage: installation_test.sh BUILD_FOLDER
set -euo pipefail
build=$(readlink -f "$1")
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"
set -x

use() {
  local -x PATH=$1/bin:$PATH
  [[ $(command -v referee) == "$1/bin/referee" && -x $1/bin/sparring ]]
  [[ -f $1/share/contest-suite/luzhanqi-replay.schema.json ]]
  [[ -f $1/share/doc/contest-suite/docs/referee.md ]]
  referee play play4500 'sparring rusher' --time/move 1ms --margin 30s --startup 30s \
    --max-quiet 20 --seed 1 --seed-players --replay game.json --json >result
  grep -E '"reason":"(flag|no-moves|repetition|quiet-limit)"' result
  referee verify game.json
}

cmake --install "$build" --prefix "$scratch/installed"
use "$scratch/installed"

cpack --config "$build/CPackConfig.cmake" -B "$scratch/deb"
for library in libarchive libcpp-httplib libexpat libfmt libspdlog; do
  dpkg-deb --field deb/*.deb Depends | grep $library
done
dpkg-deb --extract deb/*.deb unpacked
use "$scratch/unpacked/usr"

# The package must hold no path of the build's, and be found wherever it is put.
[[ -z $(grep -rlF "$build" unpacked/usr/lib --include '*.cmake' || true) ]]
cmake -S unpacked/usr/share/doc/contest-suite/docs/rules_example -B example \
  -DCMAKE_PREFIX_PATH="$scratch/unpacked/usr"
cmake --build example
example/random_games >played
grep -E '^Luzhanqi: [a-z-]+ after [1-9][0-9]* plies$' played
grep '^Castle: rescued' played

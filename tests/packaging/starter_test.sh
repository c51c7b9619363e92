#!/usr/bin/env bash
# Starts a team on a starter, and runs the last steps of its CI job on a clone of its repository.
# Usage: starter_test.sh REFEREE LANGUAGE [--castle]. The status is 77 if it lacks the compiler.
set -euo pipefail
referee=$(readlink -f "$1")
[[ $2 != java ]] || command -v javac || exit 77
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
mkdir "$scratch/bin" "$scratch/our team"
cd "$scratch/our team"
set -x

"$referee" init --starter "${@:2}"
git init -q && git add .
export GITHUB_WORKSPACE=$scratch/checkout PATH=$scratch/bin:$PATH CXXFLAGS='-Wall -Wextra -Werror'
git checkout-index --all --prefix="$GITHUB_WORKSPACE/"
cd "$GITHUB_WORKSPACE"

# step NAME: its commands, with a loaded machine's clock and fewer games.
step() {
  sed -n "/name: $1/,/- name/s/^          //p" .github/workflows/referee.yml |
    sed "s,/usr/local,$scratch,; s/--margin 1s/--margin 30s --startup 60s/; s/--games 10/--games 2/"
}
if [[ -e .github/referee ]]; then
  step 'Install the referee' | bash -e
else # It was not built from Debian's packages.
  ln -s "$referee" "$scratch/bin/referee"
fi
step 'Build, check and play' >"$scratch/job"
# A whole check would start Java sixty times.
[[ $2 != java || ${3-} ]] ||
  sed -i 's/^referee check.*/& --only wrong-line-8 --only both-flags-1 --only no-moves/' "$scratch/job"
bash -e "$scratch/job"

# The player can be brought to a position of somebody else's game.
if [[ ${3-} == --castle ]]; then
  program=./play670
  referee castle builtin:dfs --size 1x4x4 --seed 1 --replay game.json
else
  program=./play4500
  referee play builtin:random builtin:random --seed 1 --replay game.json
fi
referee ask $program game.json --ply 6 --time/move 30s --startup 60s

# The job fails on a forfeit, also on one that the check has missed.
[[ $2 == python ]] || exit 0
printf '#!/bin/sh\necho nonsense\n' >cheat && chmod +x cheat
echo 'run = "./cheat"' >>referee.toml
rm -r runs
status=0
grep -v '^referee check' "$scratch/job" | bash -e || status=$?
[[ $status == 1 ]]

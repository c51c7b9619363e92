#!/usr/bin/env bash
# A player that sends the lines of a file: its set-up, then one each turn. What follows a | on a line
# goes to standard error first. Both parts may have printf's escapes.
# Usage: scripted_player.sh FILE --go N --time/move T
mapfile -t lines <"$1"
seat=$3

say() {
  [[ $1 == *'|'* ]] && printf '%b\n' "${1#*|}" >&2
  printf '%b' "${1%%|*}"
}

await_opponent() {
  while read -r _ _ mover _; do
    [[ $mover == $((3 - seat)) ]] && return
  done
  exit 0
}

say "${lines[0]}"
[[ $seat == 2 ]] && await_opponent
for line in "${lines[@]:1}"; do
  say "$line"
  await_opponent
done

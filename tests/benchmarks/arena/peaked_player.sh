#!/bin/sh
# A player whose best numbers are known: x=0.7 and n=3. The further they are from those, the more
# often it plays a game as the greedy player, and not as the far stronger rusher.
# Usage: referee tune 'peaked_player.sh {x}' --param x=0.1,0,1 --param n=8,1,9 --seed-players
style=$(awk -v x="$1" 'BEGIN {
  miss = 1.2 * ((x - 0.7) ^ 2 + ((ENVIRON["n"] - 3) / 8) ^ 2)
  print ENVIRON["PLAY4500_SEED"] % 10000 < 10000 * miss ? "greedy" : "rusher" }')
shift
exec sparring "$style" "$@"

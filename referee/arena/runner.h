// Plays the games that a run still lacks, several at a time.
#pragma once

#include <functional>

#include "referee/arena/run_writer.h"

namespace arena {

// Plays one game. Called from several threads at once, each of which outlives its games.
using PlayGame = std::function<Played(GameNumber)>;

// Sees the scoreboard before the first game and as more are counted, from one thread at a time.
using Follower = std::function<void(const Scoreboard&)>;

// How many games play_run would play at the most.
[[nodiscard]] GameNumber games_due(const RunWriter& writer);

// Games start in the order of their numbers and are appended as they end, with progress on standard
// error. It returns when the plan is played, when the scoreboard is decided and no group of games
// is left half played, or when a game comes back interrupted. If a game or the disk throws, the
// games under way end first, and then this throws the same.
void play_run(RunWriter& writer, const PlayGame& play, int jobs, const Follower& follow = {});

}  // namespace arena

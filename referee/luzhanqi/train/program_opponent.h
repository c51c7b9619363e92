// A program as the trainer's opponent, run and judged as in any other game.
#pragma once

#include <atomic>

#include "player/luzhanqi/training/outside_opponent.h"
#include "referee/isolation/isolation.h"
#include "replays/luzhanqi/replay.h"

namespace luzhanqi {

class ProgramOpponent {
 public:
  struct Interrupted {};

  // `jobs` games are played at once. Throws for a program that cannot be started.
  ProgramOpponent(Entrant program, const Rules& rules, int jobs);

  // As an OutsideOpponent. Throws Interrupted after Ctrl-C, and std::runtime_error, with the cause,
  // if the program does little but forfeit.
  [[nodiscard]] OutsideResult play(const PlayerFactory& learner, Seat seat, std::uint64_t seed);

 private:
  void note_forfeit(const Replay& replay);

  Entrant program_;
  GameOptions options_;
  isolation::Isolation isolation_;
  std::atomic<int> forfeits_in_a_row_ = 0;
};

}  // namespace luzhanqi

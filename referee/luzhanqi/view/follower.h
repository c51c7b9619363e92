// Walks through a replay with the true game and, beside it, what each seat could know.
#pragma once

#include "player/luzhanqi/analyst.h"
#include "replays/luzhanqi/replay.h"

namespace luzhanqi {

class Follower {
 public:
  // The replay must be a verified one that began, and must outlive this.
  explicit Follower(const Replay& replay);

  // Plays the next move, which there must be. The result is in the board's frame.
  Ply advance();
  void advance_to(int plies);

  [[nodiscard]] int plies() const { return game_.plies(); }
  [[nodiscard]] const Position& position() const { return game_.position(); }
  [[nodiscard]] const Analyst& analyst(Seat seat) const { return analysts_[index_of(seat)]; }

 private:
  const Replay& replay_;
  Game game_;
  std::array<Analyst, 2> analysts_;
};

}  // namespace luzhanqi

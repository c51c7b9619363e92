// Walks through a replay with the true game and, beside it, what each seat could know.
#pragma once

#include <vector>

#include "player/luzhanqi/analyst.h"
#include "replays/luzhanqi/replay.h"

namespace luzhanqi {

class Follower {
 public:
  // Analysts make a ply take ten times as long.
  enum Company : bool { kAlone, kWithAnalysts };

  // The replay must be a verified one that began, and must outlive this.
  explicit Follower(const Replay& replay, Company company = kAlone);

  // Plays the next move, which there must be. The result is in the board's frame.
  Ply advance();
  void advance_to(int plies);

  [[nodiscard]] int plies() const { return game_.plies(); }
  [[nodiscard]] const Position& position() const { return game_.position(); }
  [[nodiscard]] const Knowledge& knowledge(Seat seat) const {
    return analysts_.empty() ? knowledge_[index_of(seat)] : analyst(seat).knowledge();
  }
  [[nodiscard]] const Analyst& analyst(Seat seat) const { return analysts_.at(index_of(seat)); }

 private:
  const Replay& replay_;
  Game game_;
  // One of these has an item for each seat.
  std::vector<Knowledge> knowledge_;
  std::vector<Analyst> analysts_;
  std::vector<Event> events_;  // Kept for its room.
};

}  // namespace luzhanqi

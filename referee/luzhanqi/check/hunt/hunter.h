// Chooses the examiner's moves. It is not there to win, but to force what a player must cope with;
// so unlike any player it sees the true position.
#pragma once

#include <unordered_map>

#include "sim/luzhanqi/position.h"

namespace check {

enum class Aim {
  Peace,          // It attacks only if it must.
  PlayersFlag,    // A fight that shows the player's flag alone.
  ExaminersFlag,  // One that shows the examiner's alone.
  BothFlags,      // One that shows both.
  Bait,           // It lets the player's own attack show a flag.
  LastMove,       // It takes or hems in the player's pieces until none can move.
};

// Whether this ply is the showing of flags that is aimed at.
[[nodiscard]] bool is_reveal_for(Aim aim, const luzhanqi::Ply& ply, luzhanqi::Seat player);

// Whether the pieces that the aim needs are still on the board.
[[nodiscard]] bool is_in_reach(Aim aim, const luzhanqi::Position& position, luzhanqi::Seat player);

class Hunter {
 public:
  Hunter(Aim aim, std::uint64_t seed) : aim_(aim), random_(seed) {}

  [[nodiscard]] luzhanqi::Setup set_up(const luzhanqi::Setup& players);
  // In the board's frame. It takes the flag only if it has no other move.
  [[nodiscard]] luzhanqi::Move choose(const luzhanqi::Position& position);

 private:
  Aim aim_;
  sim::Random random_;
  std::unordered_map<std::uint64_t, int> visits_;  // By arrangement, to get out of ruts.
};

}  // namespace check

// All that both players learn from one move.
#pragma once

#include <array>
#include <optional>

#include "sim/luzhanqi/combat.h"
#include "sim/luzhanqi/square.h"

namespace luzhanqi {

struct Ply {
  Seat mover = Seat::First;
  Move move;
  Outcome outcome = Outcome::Move;
  // For each seat, its flag's square if its field marshal fell in this move.
  std::array<std::optional<Square>, 2> flags_shown{};
  // The outcome does not always say so: under some rules a bomb takes the flag in a tie.
  bool took_flag = outcome == Outcome::Flag;

  bool operator==(const Ply&) const = default;
};

[[nodiscard]] constexpr Ply seen_by(Seat seat, Ply ply) {
  ply.move = seen_by(seat, ply.move);
  for (auto& flag : ply.flags_shown) {
    if (flag) flag = seen_by(seat, *flag);
  }
  return ply;
}

}  // namespace luzhanqi

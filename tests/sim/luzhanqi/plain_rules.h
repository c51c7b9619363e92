// The moves and fights written the obvious way, with no bitboards and no tables.
#pragma once

#include <vector>

#include "sim/luzhanqi/position.h"

namespace luzhanqi::plain {

[[nodiscard]] bool linked(Square a, Square b);
[[nodiscard]] bool railroad(Square a, Square b);
[[nodiscard]] std::vector<Move> legal_moves(const Position& position);
[[nodiscard]] Outcome fight(Rank attacker, Rank defender);

}  // namespace luzhanqi::plain

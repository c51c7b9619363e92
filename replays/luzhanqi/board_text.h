// The board for a terminal.
#pragma once

#include <optional>
#include <string>

#include "sim/luzhanqi/knowledge.h"

namespace luzhanqi {

struct BoardStyle {
  Bitboard marked = 0;  // Squares to point out with a *, in the frame that is drawn.
  bool colour = false;
  const Notation* notation = &kCourseNotation;
};

// Every rank, with `near` at the bottom and squares named as it names them.
[[nodiscard]] std::string board_text(const Position& position, Seat near, BoardStyle style = {});

// What one seat sees: its own ranks, and the enemy's flag once it has been shown.
[[nodiscard]] std::string board_text(const Knowledge& knowledge, BoardStyle style = {});

[[nodiscard]] constexpr Bitboard ends_of(Move move) { return move.from.bit() | move.to.bit(); }

}  // namespace luzhanqi

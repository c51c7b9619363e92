// How one community names squares and pieces.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>

#include "sim/luzhanqi/rank.h"
#include "sim/luzhanqi/square.h"

namespace luzhanqi {

struct Notation {
  std::string_view columns;                  // From the left.
  std::array<std::string_view, kRows> rows;  // From the player's own back row.
  bool row_first;
  std::string_view between_squares;
  std::string_view ranks;  // In the order of Rank.

  [[nodiscard]] char symbol(Rank rank) const { return ranks[index_of(rank)]; }
  [[nodiscard]] std::string name(Square square) const {
    const std::string row(rows[square.row()]);
    return row_first ? row + columns[square.column()] : columns[square.column()] + row;
  }
  [[nodiscard]] std::string name(Move move) const {
    return name(move.from).append(between_squares) + name(move.to);
  }
  // Counting from 1, at the player's own back row.
  [[nodiscard]] std::string row_name(int number) const { return std::string(rows.at(number - 1)); }
};

// The one that replays are stored in.
inline constexpr Notation kCourseNotation{
    "ABCDE",
    {"1", "2", "3", "4", "5", "6", "7", "8", "9", "10", "11", "12"},
    false,
    " ",
    kRankSymbols};

}  // namespace luzhanqi

// Squares, sets of squares and moves. The board's frame is player 1's; seen_by changes frame.
#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "sim/luzhanqi/seat.h"

namespace luzhanqi {

inline constexpr int kColumns = 5;
inline constexpr int kRows = 12;
inline constexpr int kSquares = kColumns * kRows;

// One bit a square: A1 is bit 0, B1 bit 1 and E12 bit 59.
using Bitboard = std::uint64_t;

class Square {
 public:
  constexpr Square() = default;
  constexpr explicit Square(int index) : index_(static_cast<std::uint8_t>(index)) {}
  // Both count from 0.
  constexpr Square(int column, int row) : Square(row * kColumns + column) {}

  [[nodiscard]] constexpr int index() const { return index_; }
  [[nodiscard]] constexpr int column() const { return index_ % kColumns; }
  [[nodiscard]] constexpr int row() const { return index_ / kColumns; }
  [[nodiscard]] constexpr Bitboard bit() const { return Bitboard{1} << index_; }
  [[nodiscard]] constexpr bool in(Bitboard set) const { return (set >> index_ & 1) != 0; }
  // The same square as the player opposite names it.
  [[nodiscard]] constexpr Square turned() const { return Square(kSquares - 1 - index_); }
  // Left and right swapped, which changes no rule.
  [[nodiscard]] constexpr Square mirrored() const { return {kColumns - 1 - column(), row()}; }

  constexpr bool operator==(const Square&) const = default;

 private:
  std::uint8_t index_ = 0;
};

struct Move {
  Square from;
  Square to;

  constexpr bool operator==(const Move&) const = default;
};

// From the board's frame to the seat's, or back.
[[nodiscard]] constexpr Square seen_by(Seat seat, Square square) {
  return seat == Seat::First ? square : square.turned();
}
[[nodiscard]] constexpr Move seen_by(Seat seat, Move move) {
  return {seen_by(seat, move.from), seen_by(seat, move.to)};
}

// The lowest square of a set that is not empty.
[[nodiscard]] constexpr Square first_square(Bitboard set) { return Square(std::countr_zero(set)); }

[[nodiscard]] constexpr Square last_square(Bitboard set) { return Square(std::bit_width(set) - 1); }

namespace detail {

inline constexpr Bitboard kEachByte = 0x0101010101010101;

// Each byte of the result counts the squares in that byte of the set and in those below it.
constexpr Bitboard running_counts(Bitboard set) {
  set -= set >> 1 & 0x55 * kEachByte;
  set = (set & 0x33 * kEachByte) + (set >> 2 & 0x33 * kEachByte);
  return ((set + (set >> 4)) & 0x0f * kEachByte) * kEachByte;
}

inline constexpr auto kBitsOfByte = [] {
  std::array<std::array<std::uint8_t, 8>, 256> bits{};
  for (unsigned byte = 0; byte < bits.size(); ++byte) {
    for (unsigned rest = byte, n = 0; rest != 0; rest &= rest - 1) {
      bits[byte][n++] = std::countr_zero(rest);
    }
  }
  return bits;
}();

}  // namespace detail

// Without -mpopcnt, which no default build may assume, std::popcount is a library call.
[[nodiscard]] constexpr int count_of(Bitboard set) {
  return static_cast<int>(detail::running_counts(set) >> 56);
}

// Counting from 0, and without a branch.
[[nodiscard]] constexpr Square nth_square(Bitboard set, int n) {
  using namespace detail;
  const Bitboard counts = running_counts(set);
  // A byte's top bit is set once its count has passed n.
  const int shift = std::countr_zero((counts + (0x7f - n) * kEachByte) & 0x80 * kEachByte) - 7;
  return Square(shift + kBitsOfByte[set >> shift & 0xff][n - (counts << 8 >> shift & 0xff)]);
}

// for (const Square square : Squares(set))
class Squares {
 public:
  constexpr explicit Squares(Bitboard set) : rest_(set) {}

  [[nodiscard]] constexpr Squares begin() const { return *this; }
  [[nodiscard]] static constexpr Squares end() { return Squares(0); }
  constexpr Square operator*() const { return first_square(rest_); }
  constexpr void operator++() { rest_ &= rest_ - 1; }
  constexpr bool operator==(const Squares&) const = default;

 private:
  Bitboard rest_;
};

// "A1" to "E12", spelled exactly so.
[[nodiscard]] constexpr std::optional<Square> parse_square(std::string_view name) {
  if (name.size() < 2 || name.size() > 3 || name[0] < 'A' || name[0] > 'E') return std::nullopt;
  int row = 0;
  for (const char digit : name.substr(1)) {
    if (digit < '0' || digit > '9') return std::nullopt;
    row = row * 10 + (digit - '0');
  }
  if (name[1] == '0' || row > kRows) return std::nullopt;
  return Square(name[0] - 'A', row - 1);
}

// "A6 A7", with one space.
[[nodiscard]] constexpr std::optional<Move> parse_move(std::string_view text) {
  const auto space = text.find(' ');
  if (space == std::string_view::npos) return std::nullopt;
  const auto from = parse_square(text.substr(0, space));
  const auto to = parse_square(text.substr(space + 1));
  if (!from || !to) return std::nullopt;
  return Move{*from, *to};
}

namespace detail {

// Returns the end of the name, which has at most three letters.
constexpr char* write_name(Square square, char* out) {
  const int row = square.row() + 1;
  *out++ = static_cast<char>('A' + square.column());
  *out = '1';
  out += static_cast<int>(row >= 10);
  *out++ = static_cast<char>('0' + row % 10);
  return out;
}

}  // namespace detail

[[nodiscard]] inline std::string to_string(Square square) {
  std::array<char, 3> name{};
  return {name.data(), detail::write_name(square, name.data())};
}
[[nodiscard]] inline std::string to_string(Move move) {
  std::array<char, 7> name{};
  char* const space = detail::write_name(move.from, name.data());
  *space = ' ';
  return {name.data(), detail::write_name(move.to, space + 1)};
}

}  // namespace luzhanqi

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

// Aligned, so that it is stored in one piece: loading it from two stores stalls the processor.
struct alignas(2) Move {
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
  const int digit = name.back() - '0';
  const int row = digit + 10 * (static_cast<int>(name.size()) - 2);
  if (digit < 0 || digit > 9 || row < 1 || row > kRows) return std::nullopt;
  if (name[1] != (name.size() == 2 ? name.back() : '1')) return std::nullopt;
  return Square(name[0] - 'A', row - 1);
}

// "A6 A7", with one space.
[[nodiscard]] constexpr std::optional<Move> parse_move(std::string_view text) {
  if (text.size() < 5) return std::nullopt;
  const std::size_t space = text[2] == ' ' ? 2 : 3;
  if (text[space] != ' ') return std::nullopt;
  const auto from = parse_square(text.substr(0, space));
  const auto to = parse_square(text.substr(space + 1));
  if (!from || !to) return std::nullopt;
  return Move{*from, *to};
}

inline constexpr int kLongestSquareName = 3;
inline constexpr int kLongestMoveName = 2 * kLongestSquareName + 1;

namespace detail {

// The letters of each square's name, and then their number.
inline constexpr auto kSquareNames = [] {
  std::array<std::array<char, kLongestSquareName + 1>, kSquares> names{};
  for (int index = 0; index < kSquares; ++index) {
    const auto column = static_cast<char>('A' + Square(index).column());
    const int row = Square(index).row() + 1;
    const auto digit = static_cast<char>('0' + row % 10);
    names[index] =
        row < 10 ? std::array{column, digit, ' ', '\2'} : std::array{column, '1', digit, '\3'};
  }
  return names;
}();

}  // namespace detail

// These need room for the longest name, and return the end of the one that they write.
constexpr char* write_name(Square square, char* out) {
  const auto& name = detail::kSquareNames[square.index()];
  out[0] = name[0];
  out[1] = name[1];
  out[2] = name[2];
  return out + name.back();
}
constexpr char* write_name(Move move, char* out) {
  out = write_name(move.from, out);
  *out = ' ';
  return write_name(move.to, out + 1);
}

[[nodiscard]] inline std::string to_string(Square square) {
  std::array<char, kLongestSquareName> name{};
  return {name.data(), write_name(square, name.data())};
}
[[nodiscard]] inline std::string to_string(Move move) {
  std::array<char, kLongestMoveName> name{};
  return {name.data(), write_name(move, name.data())};
}

}  // namespace luzhanqi

// The map: camps, headquarters, roads and railroads, and how far a piece gets along them.
#pragma once

#include <array>
#include <initializer_list>
#include <vector>

#include "sim/luzhanqi/square.h"

namespace luzhanqi {

[[nodiscard]] constexpr Bitboard named_squares(std::initializer_list<std::string_view> names) {
  Bitboard set = 0;
  for (const auto name : names) set |= parse_square(name)->bit();
  return set;
}

// Rows as people number them, from 1, both included.
[[nodiscard]] constexpr Bitboard rows(int first, int last) {
  return (Bitboard{1} << last * kColumns) - (Bitboard{1} << (first - 1) * kColumns);
}

inline constexpr Bitboard kBoard = rows(1, kRows);
inline constexpr Bitboard kHeadquarters = named_squares({"B1", "D1", "B12", "D12"});
inline constexpr Bitboard kCamps =
    named_squares({"B3", "D3", "C4", "B5", "D5", "B8", "D8", "C9", "B10", "D10"});

namespace detail {

inline constexpr Bitboard kColumnA = kBoard / rows(1, 1);
inline constexpr Bitboard kColumnE = kColumnA << (kColumns - 1);
// The squares from which a railroad leads one step east, and one step north.
inline constexpr Bitboard kRailEast = (rows(2, 2) | rows(6, 7) | rows(11, 11)) & ~kColumnE;
inline constexpr Bitboard kRailNorth =
    ((kColumnA | kColumnE) & rows(2, 10)) | named_squares({"C6"});
inline constexpr Bitboard kRoadNorth = rows(1, 11) & ~named_squares({"B6", "D6"});

struct Ways {
  Bitboard links;
  std::array<Bitboard, 2> rising;  // Straight railroad to higher squares: east and north.
  std::array<Bitboard, 2> falling;
};

constexpr Bitboard rail_ray(Bitboard from, Bitboard rails, int step, bool rising) {
  Bitboard ray = 0;
  while ((from = rising ? (from & rails) << step : from >> step & rails) != 0) ray |= from;
  return ray;
}

constexpr Bitboard shifted(Bitboard set, int step) { return step > 0 ? set << step : set >> -step; }

// One of the eight ways to go, and the squares from which a link, and a railroad, lead that way.
struct Direction {
  int step;
  Bitboard linked;
  Bitboard railed = 0;

  [[nodiscard]] constexpr Direction reversed() const {
    return {-step, shifted(linked, step), shifted(railed, step)};
  }
};

// A diagonal link has a camp at one end.
constexpr Direction diagonal(int step) { return {step, kCamps | shifted(kCamps, -step)}; }

inline constexpr auto kDirections = [] {
  const Direction east{1, kBoard & ~kColumnE, kRailEast};
  const Direction north{kColumns, kRoadNorth, kRailNorth};
  const Direction left = diagonal(kColumns - 1);
  const Direction right = diagonal(kColumns + 1);
  return std::array{east, east.reversed(), north, north.reversed(),
                    left, left.reversed(), right, right.reversed()};
}();

// Along one link, or along railroad over empty squares, for a whole set of pieces at once. The
// stride doubles each time (Kogge and Stone).
[[gnu::always_inline]] constexpr Bitboard travel(Bitboard from, Bitboard empty, Direction way) {
  Bitboard passed = from;
  Bitboard through = shifted(way.railed, way.step) & way.railed;
  empty &= through;
#pragma GCC unroll 4
  for (int doublings = 0; doublings < 4; ++doublings) {
    const int stride = way.step * (1 << doublings);
    // When compiled, this drops the strides that are longer than any railroad.
    if (through != 0) passed |= empty & shifted(passed, stride);
    empty &= shifted(empty, stride);
    through &= shifted(through, stride);
  }
  return shifted(passed & way.linked, way.step);
}

[[gnu::always_inline]] constexpr Bitboard travel_any_way(Bitboard from, Bitboard empty) {
  Bitboard reach = 0;
#pragma GCC unroll 8
  for (const Direction& way : kDirections) reach |= travel(from, empty, way);
  return reach;
}

constexpr Ways ways_from(Square square) {
  const Bitboard here = square.bit();
  return {travel_any_way(here, 0),
          {rail_ray(here, kRailEast, 1, true), rail_ray(here, kRailNorth, kColumns, true)},
          {rail_ray(here, kRailEast, 1, false), rail_ray(here, kRailNorth, kColumns, false)}};
}

inline constexpr auto kWays = [] {
  std::array<Ways, kSquares> ways{};
  for (const Square square : Squares(kBoard)) ways[square.index()] = ways_from(square);
  return ways;
}();

}  // namespace detail

// The squares one link away, by road or railroad.
[[nodiscard]] constexpr Bitboard links(Square square) {
  return detail::kWays[square.index()].links;
}

// The union of links over a set of squares.
[[nodiscard]] constexpr Bitboard links_from_any(Bitboard from) {
  return detail::travel_any_way(from, 0);
}

// The squares one railroad link away from any square of the set.
[[nodiscard]] constexpr Bitboard rail_links(Bitboard set) {
  using namespace detail;
  return (set & kRailEast) << 1 | (set >> 1 & kRailEast) | (set & kRailNorth) << kColumns |
         (set >> kColumns & kRailNorth);
}

inline constexpr Bitboard kRailroad = rail_links(kBoard);

// One link, or straight along railroad up to and including the first occupied square.
[[nodiscard]] constexpr Bitboard straight_reach(Square from, Bitboard occupied) {
  const detail::Ways& ways = detail::kWays[from.index()];
  Bitboard reach = ways.links;
  for (const Bitboard ray : ways.rising) {
    const Bitboard blockers = ray & occupied;
    reach |= ray & (blockers ^ (blockers - 1));
  }
  for (const Bitboard ray : ways.falling) {
    reach |= ray & ~Bitboard{0} << (63 - std::countl_zero((ray & occupied) | 1));
  }
  return reach;
}

// The union of straight_reach over a set of squares, in constant time.
[[nodiscard]] constexpr Bitboard straight_reach_from_any(Bitboard from, Bitboard occupied) {
  return detail::travel_any_way(from, ~occupied);
}

// Like straight_reach, for an engineer, which also turns corners.
[[nodiscard]] constexpr Bitboard engineer_reach(Square from, Bitboard occupied) {
  Bitboard reach = from.bit();
  for (Bitboard front = reach; front != 0;) {
    const Bitboard next = rail_links(front) & ~reach;
    reach |= next;
    front = next & ~occupied;
  }
  return (reach | links(from)) & ~from.bit();
}

// Where no move may end: on the mover's own side, or on an occupied camp.
[[nodiscard]] constexpr Bitboard closed_squares(Bitboard own, Bitboard enemy) {
  return own | (enemy & kCamps);
}

// The squares that a move passes by the shortest way, both ends included. Where no way is open,
// just the ends.
[[nodiscard]] std::vector<Square> path_of(Move move, Bitboard occupied);

}  // namespace luzhanqi

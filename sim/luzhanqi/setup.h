// An army as it starts, in its owner's frame, and the rules for placing one.
#pragma once

#include <array>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "sim/luzhanqi/board.h"
#include "sim/luzhanqi/notation.h"
#include "sim/luzhanqi/rank.h"
#include "sim/random.h"

namespace luzhanqi {

inline constexpr Bitboard kHome = rows(1, 6) & ~kCamps;

// The 25 starting squares, A1 first. A piece's slot is the index of the one that it started on.
inline constexpr auto kHomeSquares = [] {
  std::array<Square, kArmySize> squares{};
  int slot = 0;
  for (const Square square : Squares(kHome)) squares[slot++] = square;
  return squares;
}();

[[nodiscard]] constexpr int slot_of(Square home) { return count_of(kHome & (home.bit() - 1)); }

// The rank in each slot.
using Setup = std::array<Rank, kArmySize>;

struct Placement {
  Square square;
  Rank rank;

  bool operator==(const Placement&) const = default;
};

// The ranks that may start on a home square.
[[nodiscard]] constexpr RankSet ranks_allowed_on(Square home) {
  RankSet ranks = kAllRanks;
  if (!home.in(kHeadquarters)) ranks &= all_but(Rank::Flag);
  if (!home.in(rows(1, 2))) ranks &= all_but(Rank::Landmine);
  if (home.in(rows(6, 6))) ranks &= all_but(Rank::Bomb);
  return ranks;
}

// The first rule that some placements break, in words.
struct SetupFault {
  std::string rule;
};

[[nodiscard]] std::variant<Setup, SetupFault> make_setup(
    std::span<const Placement> placements, const Notation& notation = kCourseNotation);
[[nodiscard]] std::vector<Placement> placements_of(const Setup& setup);
// "((A1 3) (B1 F) ...)"
[[nodiscard]] std::string to_string(std::span<const Placement> placements);
[[nodiscard]] std::string to_string(const Setup& setup);
// The reverse of that. Nothing for an illegal set-up, or for one that is spelled in any other way.
[[nodiscard]] std::optional<Setup> setup_spelled(std::string_view text);
[[nodiscard]] Square flag_square(const Setup& setup);
[[nodiscard]] Setup mirrored(const Setup& setup);

// Each legal set-up is as likely as any other.
[[nodiscard]] Setup random_setup(sim::Random& random);
// A legal set-up with the `fixed` pieces, which must leave room for one, and the rest at random.
[[nodiscard]] Setup complete_setup(std::span<const Placement> fixed, sim::Random& random);

}  // namespace luzhanqi

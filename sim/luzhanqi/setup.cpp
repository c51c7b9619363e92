#include "sim/luzhanqi/setup.h"

#include <algorithm>

namespace luzhanqi {
namespace {

std::string misplacement(const Placement& placement, Bitboard taken, const Notation& notation) {
  const auto [square, rank] = placement;
  if (square.in(kHome & ~taken) && contains(ranks_allowed_on(square), rank)) return {};
  const std::string name = notation.name(square);
  if (!square.in(rows(1, 6))) {
    return name + " is outside the player's rows, " + notation.row_name(1) + " to " +
           notation.row_name(6);
  }
  if (square.in(kCamps)) return name + " is a camp, and camps start empty";
  if (square.in(taken)) return name + " has two pieces";
  if (rank == Rank::Flag) {
    return "the flag is on " + name + ", not in a headquarters (" + notation.name(Square(1, 0)) +
           " or " + notation.name(Square(3, 0)) + ")";
  }
  if (rank == Rank::Landmine) {
    return "a landmine is on " + name + ", outside rows " + notation.row_name(1) + " and " +
           notation.row_name(2);
  }
  return "a bomb is on " + name + ", in row " + notation.row_name(6);
}

}  // namespace

std::variant<Setup, SetupFault> make_setup(std::span<const Placement> placements,
                                           const Notation& notation) {
  Setup setup{};
  Bitboard taken = 0;
  std::array<int, kRankCount> counts{};
  for (const Placement& placement : placements) {
    if (auto rule = misplacement(placement, taken, notation); !rule.empty())
      return SetupFault{rule};
    taken |= placement.square.bit();
    setup[slot_of(placement.square)] = placement.rank;
    ++counts[index_of(placement.rank)];
  }
  for (const Rank rank : kRanks) {
    const int count = counts[index_of(rank)];
    const int wanted = kArmyCounts[index_of(rank)];
    if (count == wanted) continue;
    return SetupFault{"the army has " + std::to_string(count) + " of piece " +
                      notation.symbol(rank) + " (" + std::string(name_of(rank)) +
                      "), and must have " + std::to_string(wanted)};
  }
  return setup;
}

std::vector<Placement> placements_of(const Setup& setup) {
  std::vector<Placement> placements(kArmySize);
  for (int slot = 0; slot < kArmySize; ++slot) placements[slot] = {kHomeSquares[slot], setup[slot]};
  return placements;
}

std::string to_string(std::span<const Placement> placements) {
  std::string text = "(";
  text.reserve(7 * placements.size() + 2);
  for (const auto& [square, rank] : placements) {
    if (text.size() > 1) text += ' ';
    ((((text += '(') += to_string(square)) += ' ') += symbol_of(rank)) += ')';
  }
  return text + ')';
}

Square flag_square(const Setup& setup) {
  return kHomeSquares[std::find(setup.begin(), setup.end(), Rank::Flag) - setup.begin()];
}

Setup mirrored(const Setup& setup) {
  Setup mirror{};
  for (int slot = 0; slot < kArmySize; ++slot) {
    mirror[slot_of(kHomeSquares[slot].mirrored())] = setup[slot];
  }
  return mirror;
}

Setup random_setup(sim::Random& random) { return complete_setup({}, random); }

Setup complete_setup(std::span<const Placement> fixed, sim::Random& random) {
  Setup setup{};
  auto left = kArmyCounts;
  Bitboard free = kHome;
  const auto place = [&](Square square, Rank rank) {
    setup[slot_of(square)] = rank;
    free &= ~square.bit();
    --left[index_of(rank)];
  };
  for (const auto& [square, rank] : fixed) place(square, rank);
  // Each rank's squares include those of the ranks before it, so this order is uniform.
  for (const Rank rank : kRanks) {
    while (left[index_of(rank)] > 0) {
      const Square square = kHomeSquares[random.below(kArmySize)];
      if (square.in(free) && contains(ranks_allowed_on(square), rank)) place(square, rank);
    }
  }
  return setup;
}

}  // namespace luzhanqi

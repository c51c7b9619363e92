#include "sim/luzhanqi/setup.h"

#include <algorithm>

namespace luzhanqi {
namespace {

std::string misplacement(const Placement& placement, Bitboard taken, const Notation& notation) {
  const auto [square, rank] = placement;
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

// Where a slot's rank stands in the text of a whole set-up, all of whose squares have short names.
constexpr std::size_t place_of_rank(int slot) { return 5 + 7 * slot; }

constexpr auto kAllowedInSlot = [] {
  std::array<RankSet, kArmySize> allowed{};
  for (int slot = 0; slot < kArmySize; ++slot) allowed[slot] = ranks_allowed_on(kHomeSquares[slot]);
  return allowed;
}();

// kRankCount for what is no symbol.
constexpr auto kRankOfSymbol = [] {
  std::array<std::uint8_t, 256> ranks{};
  ranks.fill(kRankCount);
  for (const Rank rank : kRanks) ranks[symbol_of(rank)] = index_of(rank);
  return ranks;
}();

}  // namespace

std::variant<Setup, SetupFault> make_setup(std::span<const Placement> placements,
                                           const Notation& notation) {
  Setup setup{};
  Bitboard taken = 0;
  std::array<int, kRankCount> counts{};
  for (const Placement& placement : placements) {
    if (!placement.square.in(kHome & ~taken) ||
        !contains(ranks_allowed_on(placement.square), placement.rank)) {
      return SetupFault{misplacement(placement, taken, notation)};
    }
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

std::string to_string(const Setup& setup) {
  static const std::string kPattern = to_string(placements_of({}));
  std::string text = kPattern;
  for (int slot = 0; slot < kArmySize; ++slot) text[place_of_rank(slot)] = symbol_of(setup[slot]);
  return text;
}

std::optional<Setup> setup_spelled(std::string_view text) {
  if (text.size() <= place_of_rank(kArmySize - 1)) return std::nullopt;
  Setup setup{};
  std::array<Placement, kArmySize> placements{};
  for (int slot = 0; slot < kArmySize; ++slot) {
    const int rank = kRankOfSymbol[static_cast<unsigned char>(text[place_of_rank(slot)])];
    if (rank == kRankCount) return std::nullopt;
    placements[slot] = {kHomeSquares[slot], setup[slot] = kRanks[rank]};
  }
  if (to_string(setup) != text || !std::holds_alternative<Setup>(make_setup(placements))) {
    return std::nullopt;
  }
  return setup;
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
  unsigned free = (1U << kArmySize) - 1;  // A bit for each slot.
  for (const auto& [square, rank] : fixed) {
    setup[slot_of(square)] = rank;
    free &= ~(1U << slot_of(square));
    --left[index_of(rank)];
  }
  // Each rank's squares include those of the ranks before it, so this order is uniform.
  for (const Rank rank : kRanks) {
    // Most tries fail, and which is not to be foreseen, so a try has no branch.
    for (int count = left[index_of(rank)]; count > 0;) {
      const int slot = random.below(kArmySize);
      const unsigned fits = free >> slot & kAllowedInSlot[slot] >> index_of(rank) & 1;
      setup[slot] = static_cast<Rank>(index_of(setup[slot]) + fits * index_of(rank));
      free ^= fits << slot;
      count -= static_cast<int>(fits);
    }
  }
  return setup;
}

}  // namespace luzhanqi

#include "player/luzhanqi/engine/belief.h"

#include <algorithm>
#include <bit>
#include <cmath>

namespace luzhanqi {
namespace {

// One piece's odds, tilted towards the ranks that are owed. Neighbouring ranks mostly fight alike,
// so each also goes some way to pay for the others.
RankOdds repaying(const RankOdds& odds, const RankOdds& owed) {
  constexpr float kEagerness = 2;
  constexpr float kMostTilt = 6;
  RankOdds dues{};
  float up_to = 0;
  float likeness = 0;
  float mean = 0;
  for (int rank = 0; rank < kRankCount; ++rank) {
    dues[rank] = owed[rank] - likeness;
    mean += odds[rank] * dues[rank];
    up_to += owed[rank];
    likeness += up_to;
  }
  RankOdds tilted{};
  for (int rank = 0; rank < kRankCount; ++rank) {
    tilted[rank] =
        odds[rank] * std::exp(std::clamp(kEagerness * (dues[rank] - mean), -kMostTilt, kMostTilt));
  }
  return tilted;
}

}  // namespace

Belief::Belief(const Deductions& deductions, const ArmyOdds& odds, std::uint64_t seed)
    : odds_(odds), army_(deductions.witness()), random_(seed) {
  for (int slot = 0; slot < kArmySize; ++slot) {
    if (!std::has_single_bit(deductions.possible(slot))) open_slots_[open_count_++] = slot;
  }
  stir(odds_, 4 * open_count_ * open_count_);
}

const Setup& Belief::sample() {
  // Debts fade, since the odds may ask for slightly more of a rank than any army has.
  constexpr float kMemory = 0.95F;
  ArmyOdds leanings;
  for (int slot = 0; slot < kArmySize; ++slot) leanings[slot] = repaying(odds_[slot], owed_[slot]);
  stir(leanings, 2 * open_count_ * open_count_);
  for (int slot = 0; slot < kArmySize; ++slot) {
    for (int rank = 0; rank < kRankCount; ++rank) {
      owed_[slot][rank] = kMemory * owed_[slot][rank] + odds_[slot][rank];
    }
    --owed_[slot][index_of(army_[slot])];
  }
  return army_;
}

// A Markov chain that passes ranks round two or three pieces. Swaps alone cannot reach every army.
void Belief::stir(const ArmyOdds& leanings, int steps) {
  const auto odds = [&](int slot, int holder) { return leanings[slot][index_of(army_[holder])]; };
  for (int step = 0; step < steps; ++step) {
    const int a = open_slots_[random_.below(open_count_)];
    const int b = open_slots_[random_.below(open_count_)];
    const int c = step % 4 == 0 ? open_slots_[random_.below(open_count_)] : b;
    if (a == b || a == c) continue;
    // a takes b's rank, b takes c's and c takes a's: a swap when c is b.
    const float proposed = odds(a, b) * odds(c, a) * (b == c ? 1 : odds(b, c));
    const float current = odds(a, a) * odds(c, c) * (b == c ? 1 : odds(b, b));
    if (random_.unit() * (proposed + current) < proposed) {
      std::swap(army_[a], army_[b]);
      std::swap(army_[b], army_[c]);
    }
  }
}

}  // namespace luzhanqi

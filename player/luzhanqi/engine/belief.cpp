#include "player/luzhanqi/engine/belief.h"

#include <bit>

namespace luzhanqi {

ArmyOdds believed_odds(const Perception& perception, Network& network) {
  // The share of the odds that comes from deduction alone, for opponents unlike any in training.
  constexpr float kDoubt = 0.1F;
  ArmyOdds odds;
  for (int slot = 0; slot < kArmySize; ++slot) odds[slot] = perception.odds(kArmySize + slot);
  const Features& features = network.features();
  const auto scores = network.rank_scores();
  for (int i = 0; i < features.counts[kFar]; ++i) {
    RankOdds& piece = odds[slot_of(features.pieces[features.counts[kNear] + i])];
    const RankOdds learned = learned_odds(scores.subspan(i * kRankCount, kRankCount), piece);
    for (int rank = 0; rank < kRankCount; ++rank) {
      piece[rank] = kDoubt * piece[rank] + (1 - kDoubt) * learned[rank];
    }
  }
  return balance_odds(perception.knowledge().deductions(), odds, 12);
}

Belief::Belief(const Deductions& deductions, const ArmyOdds& odds, std::uint64_t seed)
    : odds_(odds), army_(deductions.witness()), random_(seed) {
  for (int slot = 0; slot < kArmySize; ++slot) {
    if (!std::has_single_bit(deductions.possible(slot))) open_slots_[open_count_++] = slot;
  }
  stir(4 * open_count_ * open_count_);
}

const Setup& Belief::sample() {
  stir(2 * open_count_ * open_count_);
  return army_;
}

// A Markov chain that passes ranks round two or three pieces. Swaps alone cannot reach every army.
void Belief::stir(int steps) {
  const auto odds = [&](int slot, int holder) { return odds_[slot][index_of(army_[holder])]; };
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

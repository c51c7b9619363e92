#include "sim/luzhanqi/deductions.h"

#include <bit>
#include <cassert>

namespace luzhanqi {

Deductions::Deductions() {
  // The ranks in order, from the back row forward, obey every rule once the flag is on B1.
  int next = 0;
  for (const Rank rank : kRanks) {
    for (int i = 0; i < kArmyCounts[index_of(rank)]; ++i) witness_[next++] = rank;
  }
  std::swap(witness_[0], witness_[1]);
  for (int slot = 0; slot < kArmySize; ++slot) {
    possible_[slot] = ranks_allowed_on(kHomeSquares[slot]);
  }
}

void Deductions::learn(int slot, RankSet ranks) {
  if ((possible_[slot] & ranks) == 0) {
    ++contradictions_;
    if (ranks != 0) relax(slot, ranks);
  } else {
    possible_[slot] &= ranks;
    RankSet tried = 0;
    [[maybe_unused]] const bool found = reassign(slot, witness_[slot], tried);
    assert(found);  // Each possible rank is in some army.
  }
  prune();
}

// Finds a chain of pieces, each taking the rank of the next, whose last takes `vacated`.
bool Deductions::reassign(int slot, Rank vacated, RankSet& tried) {
  if (contains(possible_[slot], vacated)) {
    witness_[slot] = vacated;
    return true;
  }
  const RankSet fresh = possible_[slot] & ~tried;
  tried |= fresh;
  for (int other = 0; other < kArmySize; ++other) {
    const Rank rank = witness_[other];
    if (contains(fresh, rank) && reassign(other, vacated, tried)) {
      witness_[slot] = rank;
      return true;
    }
  }
  return false;
}

// Swaps ranks with the piece of which least is known, and lets that piece have its new one.
void Deductions::relax(int slot, RankSet ranks) {
  int donor = -1;
  for (int other = 0; other < kArmySize; ++other) {
    if (!contains(ranks, witness_[other])) continue;
    if (donor < 0 || std::popcount(possible_[other]) > std::popcount(possible_[donor])) {
      donor = other;
    }
  }
  std::swap(witness_[slot], witness_[donor]);
  possible_[slot] = ranks;
  possible_[donor] |= only(witness_[donor]);
}

// A piece can take another rank exactly when a chain of swaps leads from that rank back to its own.
void Deductions::prune() {
  // With whole vectors and no branch, the compiler works on all ranks at once.
  constexpr int kLanes = 16;
  const auto where = [](bool condition, RankSet ranks) {
    return static_cast<RankSet>(ranks & -static_cast<int>(condition));
  };
  std::array<RankSet, kLanes> leads_to{};
  for (int slot = 0; slot < kArmySize; ++slot) {
    leads_to[index_of(witness_[slot])] |= possible_[slot];
  }
  for (const Rank via : kRanks) {
    const RankSet onward = leads_to[index_of(via)];
    const RankSet bit = only(via);
    for (int own = 0; own < kLanes; ++own)
      leads_to[own] |= where((leads_to[own] & bit) != 0, onward);
  }
  // Two ranks lead to each other exactly when they lead to the same ranks.
  std::array<RankSet, kLanes> cycle{};
  for (const Rank rank : kRanks) {
    const RankSet reach = leads_to[index_of(rank)];
    const RankSet bit = only(rank);
    for (int own = 0; own < kLanes; ++own) cycle[own] |= where(leads_to[own] == reach, bit);
  }
  for (int slot = 0; slot < kArmySize; ++slot) possible_[slot] &= cycle[index_of(witness_[slot])];
}

}  // namespace luzhanqi

#include "tests/sim/luzhanqi/exact_odds.h"

#include <bit>
#include <vector>

namespace luzhanqi::plain {
namespace {

// A state is how many of each rank the slots so far have used, as one mixed-radix number.
constexpr auto kUnits = [] {
  std::array<int, kRankCount + 1> units{1};
  for (int rank = 0; rank < kRankCount; ++rank)
    units[rank + 1] = units[rank] * (kArmyCounts[rank] + 1);
  return units;
}();

// For each state, the ranks that are not used up.
std::vector<RankSet> ranks_left() {
  std::vector<RankSet> left(kUnits.back());
  for (int state = 0; state < kUnits.back(); ++state) {
    for (int rank = 0; rank < kRankCount; ++rank) {
      if (state % kUnits[rank + 1] / kUnits[rank] < kArmyCounts[rank])
        left[state] |= only(kRanks[rank]);
    }
  }
  return left;
}

}  // namespace

ExactOdds exact_odds(const std::array<RankSet, kArmySize>& allowed) {
  static const std::vector<RankSet> kLeft = ranks_left();
  const auto for_each_step = [&](int slot, int state, auto visit) {
    for (unsigned ranks = allowed[slot] & kLeft[state]; ranks != 0; ranks &= ranks - 1) {
      const int rank = std::countr_zero(ranks);
      visit(rank, state + kUnits[rank]);
    }
  };

  std::vector<double> ways_here(kUnits.back());
  std::array<std::vector<int>, kArmySize + 1> states{{{0}}};
  ways_here[0] = 1;
  for (int slot = 0; slot < kArmySize; ++slot) {
    for (const int state : states[slot]) {
      for_each_step(slot, state, [&](int /*rank*/, int next) {
        if (ways_here[next] == 0) states[slot + 1].push_back(next);
        ways_here[next] += ways_here[state];
      });
    }
  }

  std::vector<double> ways_onward(kUnits.back());
  ways_onward.back() = 1;
  ExactOdds odds{};
  for (int slot = kArmySize - 1; slot >= 0; --slot) {
    for (const int state : states[slot]) {
      for_each_step(slot, state, [&](int rank, int next) {
        ways_onward[state] += ways_onward[next];
        odds[slot][rank] += ways_here[state] * ways_onward[next] / ways_here.back();
      });
    }
  }
  return odds;
}

}  // namespace luzhanqi::plain

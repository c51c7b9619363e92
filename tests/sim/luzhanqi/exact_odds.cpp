#include "tests/sim/luzhanqi/exact_odds.h"

#include <vector>

namespace luzhanqi::plain {

// A state is how many of each rank the slots so far have used, as one mixed-radix number.
ExactOdds exact_odds(const std::array<RankSet, kArmySize>& allowed) {
  std::array<int, kRankCount + 1> unit{1};
  for (int rank = 0; rank < kRankCount; ++rank)
    unit[rank + 1] = unit[rank] * (kArmyCounts[rank] + 1);
  const auto for_each_step = [&](int slot, int state, auto visit) {
    for (int rank = 0; rank < kRankCount; ++rank) {
      if (contains(allowed[slot], kRanks[rank]) &&
          state % unit[rank + 1] / unit[rank] < kArmyCounts[rank]) {
        visit(rank, state + unit[rank]);
      }
    }
  };

  std::vector<double> ways_here(unit.back());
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

  std::vector<double> ways_onward(unit.back());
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

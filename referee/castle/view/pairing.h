// Two teams' games, castle by castle, with those that went worst for the first team first.
#pragma once

#include <array>
#include <map>
#include <tuple>

#include "referee/castle/game_summary.h"

namespace castle {

class CastlePairs {
 public:
  static constexpr std::size_t kMostKept = 1000;

  // Games come in any order, each once.
  void add(arena::GameNumber game, const GameSummary& summary, Fate ending);

  [[nodiscard]] bool empty() const { return worst_.empty(); }
  [[nodiscard]] std::vector<arena::GameNumber> games() const;
  // A Table of replays/viewer/run/model.js.
  [[nodiscard]] base::Json table(const std::vector<std::string>& labels) const;

 private:
  struct Attempt {
    arena::GameNumber game = 0;
    GameSummary summary;
    Fate ending{};
  };
  // What the first team gained over the second, as GameSummary::is_better_than ranks them: rescues,
  // rounds and treasure. Then the castle's number.
  using Lead = std::tuple<int, int, std::int64_t, arena::GameNumber>;

  std::map<arena::GameNumber, Attempt> unpaired_;  // By castle.
  std::map<Lead, std::array<Attempt, 2>> worst_;
  std::size_t castles_ = 0;
};

}  // namespace castle

// How often adjudication is wrong for a run's players, and what it saves, by the games played on.
#pragma once

#include <cstdint>
#include <vector>

#include "base/phrase.h"
#include "referee/arena/game_result.h"
#include "referee/arena/statistics/estimate.h"

namespace arena {

class AdjudicationCheck {
 public:
  // It passes over a game that is not of the sample.
  void count(const GameResult& result);

  // These say nothing if no game was played on.
  [[nodiscard]] std::vector<base::Phrase> note() const;
  void write_json(base::Json& report) const;

 private:
  [[nodiscard]] double time_saved() const;

  Sample errors_;  // One or zero, for every game.
  std::int64_t hopeless_ = 0;
  std::int64_t wrong_ = 0;
  double microseconds_ = 0;
  double saved_microseconds_ = 0;
};

}  // namespace arena

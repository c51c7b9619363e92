// The evidence of pairs that may share their point in any proportion, and not only in quarters.
#pragma once

#include "referee/arena/statistics/sieve.h"

namespace arena {

// A share is divided between the two nearest of the pentanomial's outcomes, so that its mean is
// kept. That can only add spread, so intervals and tests err a little on the safe side.
class Shares {
 public:
  // The first player's share, from 0 to 1. Nothing for a pair that says nothing of the players.
  void add(std::optional<double> share, bool is_new);

  [[nodiscard]] const Evidence& evidence() const { return evidence_; }
  [[nodiscard]] const GameCounts& counts() const { return counts_; }

 private:
  static constexpr std::int64_t kParts = 1 << 16;

  Evidence evidence_{.played = {.weight = 1.0 / kParts}, .distinct = {.weight = 1.0 / kParts}};
  GameCounts counts_;
};

}  // namespace arena

// What the games of a tuning add up to: where the search stands, and then what it has gained.
#pragma once

#include <memory>

#include "referee/arena/statistics/shares.h"
#include "referee/tune/spsa.h"
#include "referee/tune/tuning.h"

namespace tune {

// The first side's share of a pair's point, from the summaries of the two games. Nothing if they
// say nothing of the sides. Throws, as a scoreboard does, for a summary that makes no sense.
using ShareOfPair = std::optional<double> (*)(const base::Field& first, const base::Field& second);

class Tally {
 public:
  struct Game {
    arena::GameNumber number = 0;
    std::shared_ptr<const base::Field> summary{};
    std::uint64_t digest = 0;  // The same for games that went alike with the sides in one order.
    bool forfeit = false;
  };

  Tally(const Tuning& tuning, ShareOfPair share_of)
      : tuning_games_(tuning.games),
        share_of_(share_of),
        search_(tuning.parameters, tuning.games / 2, tuning.seed) {}

  // Games come by rising number, perhaps with gaps.
  void add(const Game& game);

  [[nodiscard]] arena::GameNumber latest() const { return previous_.number; }
  [[nodiscard]] const Spsa& search() const { return search_; }
  // Of the tuned values against the starting ones.
  [[nodiscard]] const arena::Shares& confirmation() const { return confirmation_; }

 private:
  [[nodiscard]] bool is_new(const Game& game);

  arena::GameNumber tuning_games_;
  ShareOfPair share_of_;
  Spsa search_;
  arena::Shares confirmation_;
  arena::DigestSet seen_;
  arena::Novelty novelty_;
  Game previous_;
};

}  // namespace tune

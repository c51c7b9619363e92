// The order of play in a run that may have grown. Games keep their numbers, and so their seeds:
// what is added comes after all that was planned before.
#pragma once

#include <cstdint>
#include <vector>

#include "base/json.h"

namespace arena {

// Each of so many lineups, such as pairings or teams, plays once in each of so many rounds.
struct Extent {
  int lineups = 0;
  std::int64_t rounds = 0;
};

// Those that the run had before each addition, as its settings have them.
[[nodiscard]] std::vector<Extent> earlier_extents(const base::Field& settings);
void add_earlier_extent(base::Json& settings, Extent extent);

class Rota {
 public:
  struct Turn {
    int lineup;
    std::int64_t round;  // From 0.
  };

  // Throws std::invalid_argument if the run has ever shrunk.
  Rota(const std::vector<Extent>& earlier, Extent now);

  // `index` counts from 0. Late lineups catch up before anybody plays a new round.
  [[nodiscard]] Turn turn(std::int64_t index) const;

 private:
  struct Block {
    std::int64_t start;
    Turn first;
    int lineups;
  };

  std::vector<Block> blocks_;
};

}  // namespace arena

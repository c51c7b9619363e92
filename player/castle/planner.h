// Chooses a route on a map: to the most promising new room, or to the outside.
#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <vector>

#include "player/castle/network.h"
#include "player/castle/prospect.h"
#include "sim/random.h"

namespace castle {

enum class Goal : std::uint8_t { Explore, Escape };

using ProspectNetwork = Network<Prospect::kFeatureCount>;

// Gives the index of one of the prospects, each of which comes with a cost in turns. Training has
// its own, which tries the others too.
using Judge = std::function<std::size_t(std::span<const Prospect>, std::span<const float> costs)>;

// The prospect for which its cost less the trained network's output is least.
[[nodiscard]] std::size_t judge_by_network(std::span<const Prospect> prospects,
                                           std::span<const float> costs);

class Planner {
 public:
  explicit Planner(std::uint64_t seed, Judge judge = judge_by_network);

  // Empty if the map shows no exit that serves the goal. A `whim` of so many turns at most is added
  // to each cost, which parts copies that would otherwise choose alike.
  [[nodiscard]] Route explore(const Map& map, int round, double whim = 0);
  [[nodiscard]] Route escape(const Map& map);

 private:
  void gather_prospects(const Map& map);
  [[nodiscard]] double cost_of(const Prospect& prospect, const Map& map) const;

  sim::Random random_;
  Judge judge_;
  // The cost of a step east, south and up. Copies that lean their own ways share fewer rooms.
  std::array<double, 3> leaning_{};
  Search search_;
  Surveyor surveyor_;
  std::vector<Prospect> prospects_;
  std::vector<float> costs_;
};

}  // namespace castle

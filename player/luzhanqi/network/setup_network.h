// The network that sets up. It places one piece at a time, each by odds that depend on those
// before.
#pragma once

#include <span>

#include "player/luzhanqi/network/weights.h"
#include "player/luzhanqi/network/workspace.h"

namespace luzhanqi {

// The slot chosen at each step, with the flag on B1.
using Placings = std::array<std::uint8_t, kArmySize>;

// The most restricted pieces go first, so there is always room for the rest.
inline constexpr auto kPlacingOrder = [] {
  std::array<Rank, kArmySize> order{};
  int step = 0;
  for (int i = 0; i < kRankCount; ++i) {
    const int rank = i <= index_of(Rank::Bomb) ? i : kRankCount + index_of(Rank::Bomb) - i;
    for (int count = 0; count < kArmyCounts[rank]; ++count) order[step++] = kRanks[rank];
  }
  return order;
}();

class SetupNetwork {
 public:
  struct Step {
    std::span<const float> scores;
    std::array<float, kArmySize> odds;  // By slot: 0 where it is taken or not allowed.
  };

  explicit SetupNetwork(const Weights& weights, const Kernels& kernels = fastest_kernels())
      : weights_(&weights), kernels_(&kernels) {}

  // Where the next piece goes after these. It lasts until the next call.
  [[nodiscard]] Step next(std::span<const std::uint8_t> placed);
  [[nodiscard]] Placings sample(sim::Random& random);
  [[nodiscard]] const Workspace& workspace() const { return workspace_; }

 private:
  const Weights* weights_;
  const Kernels* kernels_;
  Workspace workspace_;
};

// Mirrored half the time.
[[nodiscard]] Setup setup_of(const Placings& placings, sim::Random& random);

}  // namespace luzhanqi

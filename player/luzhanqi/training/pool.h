// Who the learner plays, so that it does not forget how to meet anybody.
#pragma once

#include <array>
#include <string>
#include <vector>

#include "player/luzhanqi/builtins.h"
#include "player/luzhanqi/network/weights.h"

namespace luzhanqi {

enum Rival : std::uint8_t {
  kItself,
  kPastSelf,
  kHothead,
  kStranger,  // From here on, none plays by the policy.
  kWaiter,
  kRusher,
  kGreedy,
  kRandom,
  kTarget,
  kRivals
};

inline constexpr std::array<std::string_view, kRivals> kRivalNames{
    "itself", "past", "hothead", "stranger", "waiter", "rusher", "greedy", "random", "target"};

struct Pairing {
  Rival rival;
  std::unique_ptr<Player> opponent;  // Null for the learner itself.
};

class Pool {
 public:
  // With a `target`, the description of a built-in player, every game is against that.
  explicit Pool(const std::string& target);

  [[nodiscard]] Pairing draw(const std::vector<SharedWeights>& past, std::uint64_t seed) const;

 private:
  std::optional<PlayerFactory> target_;
};

}  // namespace luzhanqi

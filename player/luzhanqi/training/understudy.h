// Opponents for training that play by some weights' policy.
#pragma once

#include <memory>

#include "player/luzhanqi/network/weights.h"
#include "player/luzhanqi/player.h"

namespace luzhanqi {

// As the weights would, a little less at random than the learner.
[[nodiscard]] std::unique_ptr<Player> make_past_self(SharedWeights weights, std::uint64_t seed);
// In a careless or headlong style, from a stranger's set-up. It rushes better than any script.
[[nodiscard]] std::unique_ptr<Player> make_hothead(SharedWeights weights, std::uint64_t seed);

}  // namespace luzhanqi

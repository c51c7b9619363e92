// Opponents for training that play by some weights' policy.
#pragma once

#include <memory>

#include "player/luzhanqi/engine/style.h"
#include "player/luzhanqi/player.h"

namespace luzhanqi {

// In this style, from one of the weights' own set-ups.
[[nodiscard]] std::unique_ptr<Player> make_understudy(SharedWeights weights, Style style,
                                                      std::uint64_t seed);
// In a careless or headlong style, from a stranger's set-up. It rushes better than any script.
[[nodiscard]] std::unique_ptr<Player> make_hothead(SharedWeights weights, std::uint64_t seed);

}  // namespace luzhanqi

// How the opponent plays. A search that expects the policy's own caution from a flag rush sees no
// hurry to defend, and does worse than no search at all.
#pragma once

#include <array>

#include "player/luzhanqi/engine/memory.h"
#include "player/luzhanqi/network/belief_network.h"
#include "player/luzhanqi/network/network.h"

namespace luzhanqi {

// Filled only as far as there are moves.
using MoveOdds = std::array<float, Moves::kMost>;

// A way to choose moves: the policy's score and the move's drive, each with its weight.
struct Style {
  float trust = 1;
  float aggression = 0;

  [[nodiscard]] float score(float policy, float drive) const {
    return trust * policy + aggression * drive;
  }
  // The chance of each of the moves, from the policy's scores for them.
  [[nodiscard]] MoveOdds odds(std::span<const float> policy, const Features& features) const;
};

// From the engine's own way, through careless and headlong ones, to moving at random. Another
// strong program needs one with little trust and no aggression, or it is taken for a rush.
inline constexpr std::array<Style, 10> kStyles{{{1, 0},
                                                {1, 1.5F},
                                                {0.5F, 0},
                                                {0.5F, 1.5F},
                                                {0.5F, 3},
                                                {0.25F, 0},
                                                {0.2F, 1.5F},
                                                {0.2F, 3},
                                                {0.2F, 6},
                                                {0, 0}}};

using StyleOdds = std::array<float, kStyles.size()>;

// Of the headlong styles together.
[[nodiscard]] float rush_chance(const StyleOdds& odds);

// By how well each style explains the opponent's recent moves, if one of these is its army.
[[nodiscard]] StyleOdds judge_style(const Memory& memory, std::span<const Setup> armies,
                                    Network& network, BeliefNetwork& beliefs);

}  // namespace luzhanqi

// The learning curve: what was measured over each stretch of training.
#pragma once

#include <span>
#include <string>

#include "player/luzhanqi/training/learner.h"
#include "player/luzhanqi/training/pool.h"

namespace luzhanqi {

struct Stretch {
  // Since training began.
  double seconds = 0;
  std::uint64_t total_games = 0;
  // In this stretch alone.
  std::array<std::array<int, kEndings>, kRivals> endings{};
  double self_play_plies = 0;
  double setups = 0;
  double setup_surprise = 0;
  Losses losses;
};

// One line for the terminal.
[[nodiscard]] std::string progress_line(const Stretch& stretch);
[[nodiscard]] std::string curve_csv(std::span<const Stretch> curve);
[[nodiscard]] std::string curve_svg(std::span<const Stretch> curve);

}  // namespace luzhanqi

// Packs the games that a run's saved page holds, on every core, as many as its limits allow.
#pragma once

#include <functional>
#include <span>

#include "referee/view/game_list.h"

namespace view {

struct HoldingLimits {
  // To keep the games within this, their odds are made coarser.
  std::size_t usual_bytes = 4'400'000;
  std::size_t most_bytes = 20'000'000;
};

struct HeldGames {
  std::vector<std::string> blocks;  // For viewer::run_page.
  int odds_tolerance = 0;           // As in Request.
};

// Makes a game's data, on any thread. A game for which it throws base::FormatError is left out.
using Drawer = std::function<viewer::PageData(const GamePlace& place, int odds_tolerance)>;

// The most wanted come first. The first `special` are drawn by `draw_special`, all at once.
[[nodiscard]] HeldGames hold_games(std::span<const GamePlace> wanted, const Drawer& draw,
                                   std::size_t special, const Drawer& draw_special,
                                   HoldingLimits limits = {});

}  // namespace view

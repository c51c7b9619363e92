// The player that play4500 is.
#pragma once

#include <memory>
#include <optional>

#include "player/luzhanqi/engine/search.h"
#include "player/luzhanqi/player.h"

namespace luzhanqi {

struct EngineSettings {
  PlayerContext context;
  // Positions to look at for each move, in place of the clock. One seed then gives one game.
  std::optional<std::uint64_t> nodes{};
};

[[nodiscard]] std::unique_ptr<Player> make_engine(const EngineSettings& settings);

}  // namespace luzhanqi

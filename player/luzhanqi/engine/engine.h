// The player that play4500 is.
#pragma once

#include <memory>
#include <optional>

#include "player/luzhanqi/engine/search.h"
#include "player/luzhanqi/player.h"

namespace luzhanqi {

struct EngineSettings {
  PlayerContext context;
  // Positions to look at for each move, on one thread, in place of the clock: one seed then gives
  // one game. 1 is the policy without search.
  std::optional<std::uint64_t> nodes{};
  SharedWeights weights{};  // Null for the shipped ones.
};

[[nodiscard]] std::unique_ptr<Player> make_engine(const EngineSettings& settings);

}  // namespace luzhanqi

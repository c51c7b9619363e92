// A player that is given its set-up in a .jql file, and does not choose one.
#pragma once

#include <memory>
#include <string>

#include "player/luzhanqi/player.h"

namespace luzhanqi {

// Throws std::invalid_argument, with the path and the cause.
[[nodiscard]] Setup load_setup(const std::string& path);

[[nodiscard]] std::unique_ptr<Player> with_setup(std::unique_ptr<Player> player,
                                                 const Setup& setup);

}  // namespace luzhanqi

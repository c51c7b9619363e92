// The built-in players, by name.
#pragma once

#include <memory>
#include <string_view>

#include "player/luzhanqi/player.h"

namespace luzhanqi {

// `description` is NAME[,key=value...], such as "random" or "engine,nodes=2000". Throws
// std::invalid_argument, with the cause, for one that makes no player. Safe on any thread.
[[nodiscard]] std::unique_ptr<Player> make_player(std::string_view description,
                                                  const PlayerContext& context);

}  // namespace luzhanqi

// The built-in players, by name.
#pragma once

#include <functional>
#include <memory>
#include <string>
#include <string_view>

#include "player/luzhanqi/player.h"

namespace luzhanqi {

// Makes a player for each game. Safe on any thread.
using PlayerFactory = std::function<std::unique_ptr<Player>(const PlayerContext&)>;

// What a referee must know of a built-in player.
struct BuiltinTraits {
  bool is_engine = false;
  bool thinks_by_clock = false;
  std::string weights_file{};
};

// `description` is NAME[,key=value...], such as "random" or "engine,nodes=2000". Throws
// std::invalid_argument, with the cause, for one that makes no player. It reads any weights now,
// from `weights_copy` if that is given.
[[nodiscard]] PlayerFactory player_factory(std::string_view description,
                                           const std::string& weights_copy = {});

// It finds no fault with the description.
[[nodiscard]] BuiltinTraits traits_of(std::string_view description);

[[nodiscard]] inline std::unique_ptr<Player> make_player(std::string_view description,
                                                         const PlayerContext& context) {
  return player_factory(description)(context);
}

}  // namespace luzhanqi

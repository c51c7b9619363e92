// The built-in players, by name.
#pragma once

#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "player/luzhanqi/player.h"

namespace luzhanqi {

// Makes a player for each game. Safe on any thread.
using PlayerFactory = std::function<std::unique_ptr<Player>(const PlayerContext&)>;

// The path of the copy to read in the place of a file; empty if there is none.
using CopyFinder = std::function<std::string(const std::string& file)>;

// What a referee must know of a built-in player.
struct BuiltinTraits {
  bool is_engine = false;
  bool thinks_by_clock = false;
  std::vector<std::string> files{};  // That its options name.
};

// `description` is NAME[,key=value...], such as "random" or "engine,nodes=2000". Throws
// std::invalid_argument, with the cause, for one that makes no player. It reads any files now.
[[nodiscard]] PlayerFactory player_factory(std::string_view description,
                                           const CopyFinder& copy_of = {});

// Whether the description starts with a built-in player's name.
[[nodiscard]] bool is_builtin(std::string_view description);

// It finds no fault with the description.
[[nodiscard]] BuiltinTraits traits_of(std::string_view description);

[[nodiscard]] inline std::unique_ptr<Player> make_player(std::string_view description,
                                                         const PlayerContext& context) {
  return player_factory(description)(context);
}

}  // namespace luzhanqi

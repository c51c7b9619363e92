// What the games of one command share: where programs are started, and the built-in players.
#pragma once

#include <map>
#include <span>

#include "player/luzhanqi/builtins.h"
#include "referee/isolation/isolation.h"
#include "replays/luzhanqi/replay.h"

namespace luzhanqi {

[[nodiscard]] isolation::Entrants to_isolate(std::span<const Entrant> entrants);

struct Hosting {
  // It reads the files of built-in players now, once for all games.
  Hosting(isolation::Isolation& programs, std::span<const Entrant> entrants);

  // For any built-in player. Throws std::invalid_argument if the description makes none.
  [[nodiscard]] PlayerFactory factory_for(const std::string& description) const;

  isolation::Isolation& isolation;
  std::map<std::string, PlayerFactory> builtins;  // By description. It lacks any that is faulty.
};

}  // namespace luzhanqi

// Plays built-in players through a castle under strict rules, for tests and benchmarks.
#pragma once

#include <functional>
#include <memory>
#include <vector>

#include "player/castle/builtins.h"
#include "sim/castle/game.h"

namespace castle::samples {

using Players = std::vector<std::unique_ptr<Player>>;

inline Players players_of(const std::vector<std::string>& names, std::uint64_t seed) {
  Players players;
  for (const std::string& name : names)
    players.push_back(make_player(name, sim::Random::derive(~seed, players.size())));
  return players;
}

// `watch` sees each action before it is played.
inline Game play_out(const Castle& castle, const Players& players, std::uint64_t seed,
                     const std::function<void(const Game&, const Action&)>& watch = {}) {
  Game game(castle, static_cast<int>(players.size()), {.strict = true}, seed);
  while (!game.is_over()) {
    const Action action = players[game.to_move()]->answer(game.prompt(game.to_move()));
    if (watch) watch(game, action);
    const std::optional<std::string> objection = game.objection(action);
    objection ? game.reject(*objection) : game.play(action);
  }
  return game;
}

}  // namespace castle::samples

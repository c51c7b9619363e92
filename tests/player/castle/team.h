// Plays built-in players through a castle under strict rules, for tests and benchmarks.
#pragma once

#include <functional>
#include <memory>
#include <vector>

#include "player/castle/builtins.h"
#include "sim/castle/game.h"
#include "tests/support/loop_bound.h"

namespace castle::samples {

inline constexpr int kMostTurns = 1'000'000;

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
  for (test::LoopBound bound(kMostTurns); !game.is_over(); bound.count()) {
    const Action action = players[game.to_move()]->answer(game.prompt(game.to_move()));
    if (watch) watch(game, action);
    const std::optional<std::string> objection = game.objection(action);
    objection ? game.reject(*objection) : game.play(action);
  }
  return game;
}

struct Sweep {
  int turns = 0;
  int first_visits = 0;   // Of a player to a room.
  double mean_round = 0;  // In which a room was first seen: when the frog would have been found.
};

// Plays a castle that has no frog until `share` of its rooms have been seen by players who would
// take one: those in the first `searchers` seats.
inline Sweep sweep(const Castle& castle, const Players& players, std::uint64_t seed,
                   double share = 1, int searchers = kMaxPlayers) {
  Game game(castle, static_cast<int>(players.size()), {.strict = true}, seed);
  const auto rooms = static_cast<double>(castle.rooms.size());
  std::vector<Seats> seen(castle.rooms.size());
  Sweep result;
  Prompt prompt;
  test::LoopBound bound(kMostTurns);
  for (int found = 0; found < share * rooms && !game.is_over(); ++result.turns) {
    bound.count();
    const int seat = game.to_move();
    const int room = game.world().beings[seat].room;
    if (seat < searchers && room >= 0 && (seen[room] & seat_bit(seat)) == 0) {
      ++result.first_visits;
      if (std::exchange(seen[room], seen[room] | seat_bit(seat)) == 0) {
        ++found;
        result.mean_round += game.round() / (share * rooms);
      }
    }
    game.update_prompt(seat, prompt);
    game.play(players[seat]->answer(prompt));
  }
  return result;
}

}  // namespace castle::samples

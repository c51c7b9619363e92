#include "referee/luzhanqi/cli/options.h"

#include <CLI/CLI.hpp>

#include "referee/luzhanqi/dialect_hints.h"
#include "referee/luzhanqi/player_spec.h"

namespace cli {

void LuzhanqiOptions::add_to(CLI::App& command) {
  players_.add_to(command, {"PLAY4500_SEED", "The time to start and send a set-up"});
  players_.add_own_times_to(command);
  add_own_to(command);
}

void LuzhanqiOptions::add_own_to(CLI::App& command) {
  command
      .add_option("--max-quiet", max_quiet_,
                  "End after N plies with no attack; 0: never (default: as the rules say)")
      ->check(CLI::Range(0, 1'000'000).description(""))
      ->type_name("N");
  command.footer(luzhanqi::prefixes_help());
}

std::vector<luzhanqi::Entrant> LuzhanqiOptions::entrants(std::size_t fewest,
                                                         std::size_t most) const {
  const std::vector<NamedPlayer> players = players_.roster.players(fewest, most);
  const std::vector<std::chrono::nanoseconds> times = players_.times_of(players);
  std::vector<luzhanqi::Entrant> entrants(players.size());
  for (std::size_t i = 0; i < players.size(); ++i) {
    entrants[i] = {players[i].name, players[i].spec, times[i]};
  }
  return entrants;
}

luzhanqi::GameOptions LuzhanqiOptions::game(std::span<const luzhanqi::Entrant> entrants) const {
  luzhanqi::GameOptions game = game_;
  game.startup = players_.startup;
  game.margin = players_.margin;
  game.seed_players = players_.seed_players;
  game.confine = players_.confine;
  game.rules = luzhanqi::rules_implied_by(entrants);
  game.rules.max_quiet = max_quiet_.value_or(game.rules.max_quiet);
  return game;
}

}  // namespace cli

#include "referee/luzhanqi/cli/options.h"

#include <CLI/CLI.hpp>

#include "base/toml.h"
#include "referee/luzhanqi/cli/book_file.h"
#include "referee/luzhanqi/dialect_hints.h"
#include "referee/luzhanqi/player_spec.h"
#include "sim/luzhanqi/rules_text.h"

namespace cli {

void LuzhanqiOptions::add_to(CLI::App& command) {
  players_.add_to(command, {"PLAY4500_SEED", "The time to start and send a set-up"});
  players_.add_own_times_to(command);
  add_own_to(command);
}

void LuzhanqiOptions::add_own_to(CLI::App& command) {
  const auto set_time = [this](const std::string& text) {
    game_.time_per_game = parse_time_option("--time/game", text);
  };
  command
      .add_option_function<std::string>("--time/game", set_time,
                                        "The time for all of one player's moves")
      ->type_name("TIME");
  const auto set_rules = [this](const std::string& argument) {
    rules_ = luzhanqi::rules_named(argument, base::read_toml_settings);
  };
  command
      .add_option_function<std::string>(
          "--rules", set_rules,
          "course, ccgc, or a TOML file of house rules (default: as the players' dialects say)")
      ->type_name("RULES");
  command
      .add_option("--max-quiet", max_quiet_,
                  "End after N plies with no attack; 0: never (default: as the rules say)")
      ->check(CLI::Range(0, 1'000'000).description(""))
      ->type_name("N");
  command.footer(luzhanqi::prefixes_help());
}

void LuzhanqiOptions::add_book_to(CLI::App& command) {
  command
      .add_option_function<std::string>(
          "--setups", [this](const std::string& path) { setups_ = read_book(path); },
          "Give the players set-ups from a text file, a .jql file or a folder of them")
      ->type_name("FILE|DIR");
}

void LuzhanqiOptions::add_adjudication_to(CLI::App& command) {
  CLI::Option* adjudicate = command.add_flag("--adjudicate", adjudicates_,
                                             "Stop a game when one side has next to nothing left");
  command
      .add_option("--play-on", adjudication_.play_on_percent,
                  "Play so many of 100 games out, to report how often adjudication errs (10)")
      ->check(CLI::Range(0, 100).description(""))
      ->type_name("PERCENT")
      ->needs(adjudicate);
}

std::vector<luzhanqi::Entrant> LuzhanqiOptions::entrants(std::size_t fewest,
                                                         std::size_t most) const {
  const std::vector<NamedPlayer> players = players_.roster.players(fewest, most);
  std::vector times(players.size(), players_.time_per_move);
  if (game_.time_per_game && !players_.has_time_per_move) {
    for (std::size_t i = 0; i < players.size(); ++i)
      times[i] = luzhanqi::move_time_within(*game_.time_per_game, players[i].spec);
  }
  times = players_.times_of(players, times);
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
  if (adjudicates_) game.adjudication = adjudication_;
  game.rules = rules_ ? *rules_ : luzhanqi::rules_implied_by(entrants);
  game.rules.max_quiet = max_quiet_.value_or(game.rules.max_quiet);
  for (const luzhanqi::Entrant& entrant : entrants) luzhanqi::require_expressible(entrant, game);
  return game;
}

void add_paired_option(CLI::App& command, bool& paired) {
  command
      .add_flag("--paired,!--unpaired", paired,
                "Give a seat the same PLAY4500_SEED in both games of a pair, so that luck cancels")
      ->multi_option_policy(CLI::MultiOptionPolicy::TakeLast);
}

}  // namespace cli

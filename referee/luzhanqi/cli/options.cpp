#include "referee/luzhanqi/cli/options.h"

#include <CLI/CLI.hpp>

#include "base/text.h"

namespace cli {
namespace {

// `assignment` is NAME=TIME. The player's argument does for its name.
void give_own_time(std::vector<luzhanqi::Entrant>& entrants, const std::string& assignment) {
  const std::string option = "--time/move-of";
  const std::size_t equals = assignment.rfind('=');
  if (equals == std::string::npos) {
    throw CLI::ValidationError(option, base::excerpt(assignment) + " is not NAME=TIME");
  }
  const std::string name = assignment.substr(0, equals);
  const auto time = parse_time_option(option, assignment.substr(equals + 1));
  for (const auto key : {&luzhanqi::Entrant::name, &luzhanqi::Entrant::spec}) {
    bool found = false;
    for (luzhanqi::Entrant& entrant : entrants) {
      if (entrant.*key != name) continue;
      entrant.time_per_move = time;
      found = true;
    }
    if (found) return;
  }
  std::string problem = "no player is named " + base::excerpt(name) + "; the names are";
  for (const luzhanqi::Entrant& entrant : entrants) problem += " " + base::excerpt(entrant.name);
  throw CLI::ValidationError(option, problem);
}

}  // namespace

void LuzhanqiOptions::add_to(CLI::App& command) {
  roster_.add_to(command);
  add_time_option(command, "--time/move", time_per_move_, "The time for each move");
  command.add_option("--time/move-of", own_times_, "Another time for one player; repeatable")
      ->type_name("NAME=TIME")
      ->allow_extra_args(false);
  add_time_option(command, "--startup", game_.startup, "The time to start and send a set-up");
  add_time_option(command, "--margin", game_.margin, "How late a move may be", Zero::Allowed);
  command
      .add_option("--max-quiet", game_.rules.max_quiet,
                  "Draw after N plies with no attack; 0: never")
      ->check(CLI::Range(0, 1'000'000).description(""))
      ->type_name("N")
      ->capture_default_str();
  add_seed_option(command, seed_);
  command.add_flag("--seed-players", game_.seed_players, "Give each program a PLAY4500_SEED");
  add_confine_flag(command, game_.confine);
  command.footer("Put cs5500: before a program that speaks the CS 5500 dialect.\n");
}

std::vector<luzhanqi::Entrant> LuzhanqiOptions::entrants(std::size_t fewest,
                                                         std::size_t most) const {
  std::vector<luzhanqi::Entrant> entrants;
  for (const NamedPlayer& player : roster_.players(fewest, most)) {
    entrants.push_back({player.name, player.spec, time_per_move_});
  }
  for (const std::string& assignment : own_times_) give_own_time(entrants, assignment);
  return entrants;
}

}  // namespace cli

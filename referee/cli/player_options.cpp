#include "referee/cli/player_options.h"

#include <CLI/CLI.hpp>

#include "base/text.h"

namespace cli {
namespace {

// `assignment` is NAME=TIME. The player's argument does for its name.
void give_own_time(const std::vector<NamedPlayer>& players, const std::string& assignment,
                   std::vector<std::chrono::nanoseconds>& times) {
  const std::string option = "--time/move-of";
  const std::size_t equals = assignment.rfind('=');
  if (equals == std::string::npos) {
    throw CLI::ValidationError(option, base::excerpt(assignment) + " is not NAME=TIME");
  }
  const std::string name = assignment.substr(0, equals);
  const auto time = parse_time_option(option, assignment.substr(equals + 1));
  for (const auto key : {&NamedPlayer::name, &NamedPlayer::spec}) {
    bool found = false;
    for (std::size_t i = 0; i < players.size(); ++i) {
      if (players[i].*key != name) continue;
      times[i] = time;
      found = true;
    }
    if (found) return;
  }
  std::string problem = "no player is named " + base::excerpt(name) + "; the names are";
  for (const NamedPlayer& player : players) problem += " " + base::excerpt(player.name);
  throw CLI::ValidationError(option, problem);
}

}  // namespace

void PlayerOptions::add_clocks_to(CLI::App& command, const Terms& terms) {
  add_time_option(command, "--time/move", time_per_move, "The time for each move");
  command.get_option("--time/move")->each([this](const std::string&) { has_time_per_move = true; });
  add_time_option(command, "--startup", startup, terms.startup_help, terms.zero_startup);
  add_time_option(command, "--margin", margin, "How late a move may be", Zero::Allowed);
}

void PlayerOptions::add_to(CLI::App& command, const Terms& terms) {
  roster.add_to(command);
  add_clocks_to(command, terms);
  add_seed_option(command, seed);
  command.add_flag("--seed-players", seed_players, "Give each program a " + terms.seed_variable);
  command.add_flag("--confine", confine, "Forbid players to create, change or remove files");
}

void PlayerOptions::add_own_times_to(CLI::App& command) {
  command.add_option("--time/move-of", own_times, "Another time for one player; repeatable")
      ->type_name("NAME=TIME")
      ->allow_extra_args(false);
}

std::vector<std::chrono::nanoseconds> PlayerOptions::times_of(
    const std::vector<NamedPlayer>& players) const {
  return times_of(players, std::vector(players.size(), time_per_move));
}

std::vector<std::chrono::nanoseconds> PlayerOptions::times_of(
    const std::vector<NamedPlayer>& players, std::vector<std::chrono::nanoseconds> times) const {
  for (const std::string& assignment : own_times) give_own_time(players, assignment, times);
  return times;
}

}  // namespace cli

#include "referee/cli/exam_options.h"

#include <CLI/CLI.hpp>

#include "sim/time_text.h"

namespace cli {

void ExamOptions::add_to(CLI::App& command, const Games& games) {
  for (const GameSupport* game : games.all()) {
    choice_.add(command, std::string(game->name()), "Check", [&] {
      const ExamMaker exam = game->define_exam(command);
      if (exam) takers_.push_back({game, exam});
      return exam != nullptr;
    });
  }
}

std::vector<std::string> ExamOptions::arguments(const PlayerOptions& players,
                                                const isolation::Limits& limits) const {
  std::vector<std::string> words;
  for (const CLI::Option* option : choice_.options()) {
    for (const std::string& value : option->results()) {
      words.push_back(option->get_name());
      if (option->get_expected_min() > 0) words.push_back(value);
    }
  }
  const auto add_time = [&](const char* name, auto time, auto usual_time) {
    if (time == usual_time) return;
    words.insert(words.end(), {name, sim::to_decimal(time, std::chrono::milliseconds(1)) + "ms"});
  };
  const PlayerOptions usual;
  add_time("--time/move", players.times_of(players.roster.players(1, 1))[0],
           players.has_time_per_move ? std::nullopt : std::optional(usual.time_per_move));
  add_time("--startup", players.startup, usual.startup);
  add_time("--margin", players.margin, usual.margin);
  const auto add_limit = [&](const char* name, int isolation::Limits::*limit) {
    if (limits.*limit == isolation::Limits().*limit) return;
    words.insert(words.end(), {name, std::to_string(limits.*limit)});
  };
  add_limit("--memory", &isolation::Limits::memory_mib);
  add_limit("--processes", &isolation::Limits::processes);
  if (players.confine) words.emplace_back("--confine");
  if (players.seed_players) {
    words.insert(words.end(), {"--seed-players", "--seed", std::to_string(players.seed)});
  }
  return words;
}

}  // namespace cli

// Runs of a game that takes no time to play, for tests of all that lies around the games.
#pragma once

#include <nlohmann/json.hpp>
#include <sstream>

#include "referee/arena/game_result.h"
#include "referee/arena/match_scoreboard.h"
#include "referee/arena/report.h"
#include "referee/arena/runner.h"
#include "sim/random.h"
#include "tests/support/files.h"

namespace test {

inline arena::Played toy_game(arena::GameNumber game, int winner,
                              const std::string& reason = "flag", int plies = 10) {
  arena::GameResult result{winner, reason, plies, std::to_string(game)};
  result.times[0].add(20);
  result.times[1].add(40);
  return {.replay = nlohmann::json{{"toy", game}}.dump(),
          .summary = arena::format_result(result),
          .forfeit = reason == "crash"};
}

// The match's first player wins about two games in three.
inline arena::Played seeded_game(arena::GameNumber game) {
  const bool first_wins = sim::Random(game).chance(0.65);
  return toy_game(game, first_wins == (game % 2 == 1) ? 1 : 2);
}

inline arena::Plan toy_plan(arena::GameNumber games, arena::Shard shard = {},
                            std::optional<arena::Sprt> sprt = {}, int seed = 1) {
  arena::Plan plan =
      arena::Contest{{"new", "old"}, games, false, sprt}.plan("match", {{"seed", seed}});
  plan.shard = shard;
  return plan;
}

template <class Board = arena::MatchScoreboard>
void play_toy(const arena::Run& run, const arena::PlayGame& play = seeded_game, int jobs = 1) {
  Board scoreboard(run);
  arena::RunWriter writer(run, scoreboard);
  arena::play_run(writer, play, jobs);
}

template <class Board = arena::MatchScoreboard>
std::string report_text(const arena::Run& run, arena::Format format = arena::Format::Text) {
  Board scoreboard(run);
  std::ostringstream out;
  arena::Report{run, arena::tally(run, scoreboard).games, scoreboard}.write(out, format);
  return out.str();
}

// Without the folder's name, so that two runs can be compared.
template <class Board = arena::MatchScoreboard>
nlohmann::json report_json(const arena::Run& run) {
  nlohmann::json report = nlohmann::json::parse(report_text<Board>(run, arena::Format::Json));
  report.erase("folder");
  return report;
}

// What `action` throws.
template <class Action>
std::string complaint_of(Action action) {
  try {
    action();
  } catch (const std::exception& error) {
    return error.what();
  }
  return "no complaint";
}

}  // namespace test

// All that the shared commands know of Nim.
#include <CLI/CLI.hpp>
#include <iostream>
#include <nlohmann/json.hpp>

#include "referee/arena/contest.h"
#include "referee/arena/match_scoreboard.h"
#include "referee/cli/game_support.h"
#include "referee/cli/one_game.h"
#include "referee/cli/runs.h"
#include "referee/host/seeds.h"
#include "referee/view/game_page.h"
#include "replays/record.h"
#include "tests/referee/games/nim/game.h"

namespace nim {
namespace {

isolation::Entrants entrants_of(const arena::Plan& plan) {
  isolation::Entrants entrants;
  for (const Player& player : read_players(plan.read_settings().root())) {
    entrants.commands.push_back(player.spec);
  }
  return entrants;
}

arena::RunGames games_of(const arena::Plan& plan, isolation::Isolation& isolation, int /*jobs*/,
                         cli::Launch /*launch*/) {
  const base::Document document = plan.read_settings();
  const base::Field root = document.root();
  const std::chrono::nanoseconds time(root["options"]["move_ns"].integer(1, INT64_MAX / 2));
  const auto play = [&isolation, time, players = read_players(root), seed = root["seed"].seed(),
                     schedule = arena::Schedule(arena::Contest::of(plan))](arena::GameNumber game,
                                                                           bool first_game) {
    const arena::Pairing seats = schedule.seating(game).seats;
    Replay replay{{players[seats[0]], players[seats[1]]}, host::derive_seed(seed, game)};
    play_game(replay, time, first_game, isolation);
    arena::Played played = played_of(replay);
    played.replay = base::to_line(to_json(replay, time));
    return played;
  };
  return {play, 1};
}

constexpr cli::RunKind kNimMatch{"nim-match",
                                 cli::make_scoreboard<arena::MatchScoreboard>,
                                 entrants_of,
                                 games_of,
                                 arena::contest_plan_check,
                                 view::summarise_match};

constexpr base::OutputKind kNimReplay{"a replay of one game of Nim",
                                      [](const std::filesystem::path& file) {
                                        return replays::is_lone_replay(file, kGameName, "moves");
                                      }};

struct Arguments {
  cli::PlayerOptions players;
  cli::RunOptions run;
  arena::GameNumber games = 2;
  std::string replay_path;
};

cli::Status play_nim(const CLI::App& command, const Arguments& arguments) {
  const auto time = arguments.players.time_per_move;
  Replay replay{{}, arguments.run.seed(command, arguments.players.seed)};
  arena::Contest contest{.names = {}, .games_each = arguments.games};
  for (const cli::NamedPlayer& player : arguments.players.roster.players(2, 2)) {
    replay.players.push_back({player.name, player.spec});
    contest.names.push_back(player.name);
  }
  const arena::Plan plan = contest.plan(std::string(kNimMatch.name), to_json(replay, time));
  if (command.count("--games") > 0) return start_run(kNimMatch, plan, arguments.run);

  const auto play = [&](isolation::Isolation& isolation) -> cli::FinishedGame {
    play_game(replay, time, true, isolation);
    const std::string verdict = headline_of(replay) + '\n';
    return {
        base::to_text(to_json(replay, time)), replay.interrupted, verdict,
        [verdict](const std::string& path) { std::cout << verdict << "Replay: " << path << '\n'; }};
  };
  return cli::play_one_game({arguments.replay_path, kNimReplay, kGameName}, entrants_of(plan),
                            arguments.run.isolation, play);
}

cli::Action define_nim(CLI::App& command) {
  const auto arguments = std::make_shared<Arguments>();
  arguments->players.add_to(command, {"seed", "The time to start"});
  arguments->run.add_to(command);
  command.add_option("--games", arguments->games, "Play a match");
  command.add_option("--replay", arguments->replay_path, "Where to save one game");
  return [&command, arguments] { return play_nim(command, *arguments); };
}

std::string board_after(const Replay& replay, std::size_t plies) {
  return '[' + std::string(replay.stones_after(plies), 'o') + "]\n";
}

class Support final : public cli::GameSupport {
 public:
  [[nodiscard]] std::string_view name() const override { return kGameName; }
  [[nodiscard]] std::string_view stage() const override { return "text"; }

  [[nodiscard]] std::vector<cli::Subcommand> subcommands() const override {
    return {{"nim", "Play Nim", define_nim}};
  }

  [[nodiscard]] std::vector<const cli::RunKind*> run_kinds() const override { return {&kNimMatch}; }

  [[nodiscard]] std::string headline(const base::Document& replay) const override {
    return headline_of(read_replay(replay));
  }

  [[nodiscard]] arena::Played summarise(const base::Document& replay) const override {
    return played_of(read_replay(replay));
  }

  [[nodiscard]] std::string transcript(const base::Document& replay, int seat) const override {
    if (seat > 2) throw std::invalid_argument("--seat: Nim has seats 1 and 2");
    const Replay game = read_replay(replay);
    std::string text;
    for (std::size_t ply = seat - 1; ply <= game.moves.size(); ply += 2) {
      if (const int stones = game.stones_after(ply)) text += std::to_string(stones) + '\n';
    }
    return text;
  }

  [[nodiscard]] viewer::PageData page_data(const base::Document& replay,
                                           const view::Request& request) const override {
    const Replay game = read_replay(replay);
    base::Json data;
    view::GamePage page{"Nim", headline_of(game), "ply", game.seed};
    for (const Player& player : game.players) page.players.push_back({player.name, {}});
    page.add_to(data, request);
    for (std::size_t ply = 0; ply <= game.moves.size(); ++ply) {
      const std::string label = ply == 0 ? "start" : "takes " + std::to_string(game.moves[ply - 1]);
      base::Json& step = data["steps"][ply];
      step["seat"] = ply == 0 ? 0 : 2 - ply % 2;
      step["messages"] = base::Json::array();
      step["label"] = step["sentence"] = label;
      step["note"] = "";
      step["board"] = board_after(game, ply);
    }
    return viewer::PageData(data);
  }

  [[nodiscard]] std::string position_text(const base::Document& replay,
                                          const view::Request& request) const override {
    const Replay game = read_replay(replay);
    return board_after(game,
                       std::min<std::size_t>(request.step.value_or(INT_MAX), game.moves.size()));
  }
};

}  // namespace

const cli::GameSupport& support() {
  static const Support kSupport;
  return kSupport;
}

}  // namespace nim

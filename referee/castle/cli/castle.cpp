#include "referee/castle/cli/castle.h"

#include <CLI/CLI.hpp>
#include <iostream>
#include <nlohmann/json.hpp>
#include <utility>

#include "referee/castle/cli/options.h"
#include "referee/castle/plan_check.h"
#include "referee/castle/play_game.h"
#include "referee/castle/scoreboard.h"
#include "referee/castle/view/view.h"
#include "referee/cli/growth.h"
#include "referee/cli/one_game.h"
#include "referee/cli/replay_argument.h"
#include "referee/cli/runs.h"
#include "referee/cli/sprt_options.h"
#include "referee/cli/tuning_kind.h"
#include "referee/host/command.h"
#include "replays/castle/castle_file.h"
#include "replays/castle/format.h"
#include "replays/castle/verdict_text.h"
#include "replays/record.h"

namespace cli {
namespace {

constexpr arena::GameNumber kCastlesInRun = 100;

bool is_castle_replay(const std::filesystem::path& file) {
  return replays::is_lone_replay(file, castle::kGameName, "turns");
}

bool is_castle_file(const std::filesystem::path& file) {
  const base::Document document = base::Document::read(file);
  const base::Field root = document.root();
  return replays::game_of(document) == castle::kGameName && root.find("rooms") &&
         !root.find("turns");
}

constexpr base::OutputKind kCastleReplay{"a replay of one castle game", is_castle_replay};
constexpr base::OutputKind kCastleFile{"a castle file", is_castle_file};

struct CastleArguments {
  CastleOptions options;
  RunOptions run;
  SprtOptions sprt;
  arena::GameNumber games = kCastlesInRun;
  ReplayArgument from;
  int ply = 0;
  std::string replay_path;
  std::string castle_path;
};

std::string explain_removals(const castle::Replay& replay, const std::string& path) {
  std::string text;
  for (const std::size_t turn : castle::removal_turns(replay)) {
    if (std::cmp_less(turn, replay.given_turns)) continue;
    text += "\n" + castle::explain_removal(replay, turn) +
            "  What it was sent: referee transcript " + base::printable(host::shell_word(path)) +
            " --seat " + std::to_string(replay.turns[turn].seat + 1) + "\n";
  }
  return text;
}

void print_castle_json(const castle::Replay& replay, const std::string& path) {
  std::cerr << explain_removals(replay, path);
  castle::TeamScore score{replay.players};
  if (!replay.result.interrupted) score.add(castle::summary_of(replay));
  base::Json result = score.json();
  result.update(castle::to_json(replay.result));
  result["rooms"] = replay.castle.rooms.size();
  result["seed"] = replay.seed;
  result["replay"] = path;
  std::cout << base::to_line(result) << '\n';
}

void print_castle_text(const castle::Replay& replay, const std::string& path) {
  arena::Table table{{"Seat", "Player", "End", "Moves", "Ignored", "Treasure"}};
  for (const int seat : castle::ranking(replay.result)) {
    const castle::Standing& own = replay.result.standings[seat];
    table.push_back({std::to_string(seat + 1), replay.players[seat].name,
                     seat == replay.result.rescuer ? "rescuer" : name_of(own.fate),
                     std::to_string(own.moves), std::to_string(own.mistakes),
                     std::to_string(own.treasure)});
  }
  std::cout << castle::headline(replay) << "\n\n";
  arena::write_aligned(std::cout, table, "rllr");
  if (replay.given_turns > 0) {
    std::cout << "\nThis counts the " << replay.given_turns << " turns that were given.\n";
  }
  std::cout << explain_removals(replay, path) << "\nRooms: " << replay.castle.rooms.size()
            << "\nSeed: " << replay.seed << "\nReplay: " << base::printable(path) << '\n';
}

// Makes the `settings` those of the game to play on from.
castle::Opening take_up(castle::Settings& settings, const CastleArguments& arguments) {
  castle::Replay earlier = castle::read_replay(arguments.from.load());
  if (settings.teams.front().size() != earlier.players.size()) {
    throw std::invalid_argument("--from: name a player for each of that game's seats, which are " +
                                std::to_string(earlier.players.size()));
  }
  castle::Opening opening = opening_before(earlier, arguments.ply);
  settings.castle = std::move(earlier.castle);
  settings.options.rules = earlier.options.rules;
  settings.seed = earlier.seed;
  return opening;
}

Status play_one_castle(castle::Settings settings, const CastleArguments& arguments,
                       const Output& output) {
  castle::Stretch stretch;
  if (!arguments.from.path().empty()) {
    output.require_apart_from(arguments.from.path(), "the game to play on from");
    stretch.opening = take_up(settings, arguments);
  }
  castle::Replay replay = settings.unplayed(0, settings.seed);
  const bool json = arguments.run.report.format == arena::Format::Json;
  const auto play = [&](isolation::Isolation& isolation) -> FinishedGame {
    castle::play_game(replay, true, isolation, {}, stretch);
    return {base::to_text(castle::to_json(replay)), replay.result.interrupted,
            castle::headline(replay) + '\n',
            std::bind_front(json ? print_castle_json : print_castle_text, std::cref(replay))};
  };
  const Status status = play_one_game(output, settings.entrants(), arguments.run.isolation, play);
  const bool fails = arguments.run.report.fail_on_forfeit && !castle::removal_turns(replay).empty();
  return status == Status::Done && fails ? Status::FaultFound : status;
}

Status play_many_castles(const castle::Settings& settings, arena::GameNumber castles,
                         const RunOptions& run) {
  std::ignore = settings.castle_for(settings.seed);  // An impossible size must leave no folder.
  const arena::Plan plan = settings.plan(castles);
  if (!settings.each_alone) return start_run(kCastleRun, plan, run);
  return start_run(kCastleRun, plan, run, [&](isolation::Isolation& isolation, int jobs) {
    std::set<int> all;
    while (all.size() < settings.teams.size()) all.insert(static_cast<int>(all.size()));
    std::string faults;
    for (const std::string& fault : kCastleGrowth.start_faults(plan, all, isolation, jobs)) {
      if (!fault.empty()) faults += (faults.empty() ? "" : "\n") + fault;
    }
    if (!faults.empty()) throw std::runtime_error(faults);
    return arena::Plan(plan);
  });
}

Status play_castles(const CLI::App& command, const CastleArguments& arguments) {
  const bool for_one_game = !arguments.replay_path.empty() || !arguments.castle_path.empty();
  bool is_run = command.count("--games") > 0 && !(for_one_game && arguments.games == 1);
  for (const char* option : {"--vs", "--each", "--out", "--shard", "--csv"})
    is_run |= command.count(option) > 0;
  if (is_run && for_one_game) {
    throw std::invalid_argument(
        "--replay and --save-castle are for one game; a run keeps its games and castles in its "
        "folder, --out");
  }
  castle::Settings settings = arguments.options.settings(!arguments.castle_path.empty());
  settings.seed = arguments.run.seed(command, settings.seed);
  settings.sprt = arguments.sprt.test(command, arguments.run);
  const bool is_open_ended = settings.sprt && command.count("--games") == 0;
  if (is_run) {
    return play_many_castles(settings, is_open_ended ? kMostSprtGames / 2 : arguments.games,
                             arguments.run);
  }

  std::optional<Output> replay;
  if (!settings.teams.empty()) {
    replay.emplace(arguments.replay_path, kCastleReplay, "castle");
    replay->require_apart_from(arguments.castle_path, "where the castle is saved");
  }
  if (!arguments.castle_path.empty()) {
    const Output castle_file(arguments.castle_path, kCastleFile);
    castle_file.require_apart_from(command["--castle"]->as<std::string>(), "the castle to play");
    const std::string path =
        castle_file.save_json(castle::to_file_text(settings.castle_for(settings.seed)));
    std::cerr << "Castle: " << base::printable(path) << '\n';
  }
  return replay ? play_one_castle(settings, arguments, *replay) : Status::Done;
}

isolation::Entrants castle_entrants(const arena::Plan& plan) {
  return castle::Settings::of(plan).entrants();
}

tune::PlayWithNumbers castle_play(const arena::Plan& plan, isolation::Isolation& isolation,
                                  int /*jobs*/) {
  const auto settings = std::make_shared<const castle::Settings>(castle::Settings::of(plan));
  return [settings, &isolation](arena::GameNumber game, bool first_game,
                                const std::array<host::Variables, 2>& sides) {
    castle::Replay replay = settings->unplayed_game(game);
    castle::play_game(replay, first_game, isolation, sides[(game - 1) % 2]);
    arena::Played played = castle::played_of(replay);
    played.replay = castle::to_line(replay);
    return played;
  };
}

arena::RunGames castle_games(const arena::Plan& plan, isolation::Isolation& isolation, int jobs,
                             Launch /*launch*/) {
  // Teams that are ranked have been tried before the run.
  const int untried = castle::Settings::of(plan).each_alone ? 0 : plan.group;
  return {tune::without_numbers(castle_play(plan, isolation, jobs)), untried};
}

std::optional<double> share_of_castle(const base::Field& first, const base::Field& second) {
  return castle::read_summary(first).share_against(castle::read_summary(second));
}

constexpr TwoSides kCastleSides{kCastleRun, castle_play, share_of_castle};

}  // namespace

const RunKind kCastleRun{castle::kGameName,  make_scoreboard<castle::Scoreboard>,
                         castle_entrants,    castle_games,
                         castle::plan_check, castle::summarise_run,
                         &kCastleGrowth};
const RunKind kCastleTuning = tuning_kind<kCastleSides>("castle-tuning");

Action define_castle(CLI::App& command) {
  const auto arguments = std::make_shared<CastleArguments>();
  arguments->options.add_to(command);
  command
      .add_option("--replay", arguments->replay_path,
                  "Where to save one game (default: under runs/)")
      ->type_name("FILE");
  command
      .add_option("--save-castle", arguments->castle_path,
                  "Save the castle; with no player, only that")
      ->type_name("FILE");
  command.add_option("--games", arguments->games, "Play so many castles, as a run")
      ->check(CLI::Range(arena::GameNumber{1}, arena::kMostGames / 2).description(""))
      ->type_name("N");
  arguments->sprt.add_to(command, arguments->run);
  command.get_option("--sprt")->needs("--vs");
  arguments->run.add_to(command);
  arguments->from.add_from_to(command, arguments->ply);
  command.get_option("--from")->excludes("--games", "--vs", "--out", "--shard", "--csv", "--castle",
                                         "--save-castle", "--size", "--rooms", "--look-alike",
                                         "--one-way", "--twisted", "--strict", "--max-rounds",
                                         "--seed", "--sprt");
  command.footer(
      "Built-in players: builtin:explorer and builtin:stranger, which both take ,paper=off;\n"
      "builtin:dfs, builtin:random and builtin:liar. A share is given as in --one-way=0.8.\n");
  return [&command, arguments] { return play_castles(command, *arguments); };
}

}  // namespace cli

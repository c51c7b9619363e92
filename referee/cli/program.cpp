#include "referee/cli/program.h"

#include <fcntl.h>
#include <spdlog/sinks/stdout_color_sinks.h>
#include <spdlog/spdlog.h>

#include <CLI/CLI.hpp>
#include <algorithm>
#include <iostream>
#include <map>

#include "base/text.h"
#include "referee/cli/subcommands.h"
#include "referee/isolation/supervisor.h"

namespace cli {
namespace {

// If one were closed, the next pipe or file would take its number and get what is printed.
void open_missing_streams() {
  for (int stream = 0; stream < 3; ++stream) {
    if (fcntl(stream, F_GETFD) < 0) open("/dev/null", O_RDWR);
  }
}

void start_logging(bool verbose) {
  spdlog::set_default_logger(spdlog::stderr_color_mt("referee"));
  spdlog::set_pattern(verbose ? "%T.%f %^%l%$: %v" : "referee: %^%l%$: %v");
  spdlog::set_level(verbose ? spdlog::level::debug : spdlog::level::info);
}

// In the order of the help.
std::vector<Subcommand> subcommands_of(const Games& games) {
  std::vector<Subcommand> all;
  for (const GameSupport* game : games.all()) {
    for (Subcommand& own : game->subcommands()) all.push_back(std::move(own));
  }
  const auto add = [&](const char* name, const char* summary, auto define) {
    all.push_back({name, summary, [&games, define](CLI::App& app) { return define(app, games); }});
  };
  add("init", "Set up a team's folder: its settings, a CI job, and a starter player", define_init);
  add("build", "Build a team's player, and print how to run it", define_build);
  add("compare", "Is the working tree's player better than a git revision's?", define_compare);
  add("package", "Make a team's archive for the course, and prove it", define_package);
  add("tune", "Find the best values for a player's numbers, and confirm them", define_tune);
  add("resume", "Finish a run that was stopped", define_resume);
  add("add", "Add a late entrant, a resubmission or more games to a run", define_add);
  add("merge", "Join the shards of a run", define_merge);
  add("report", "Print a run's result again, as text, JSON or CSV", define_report);
  add("check", "Check a program against the assignment's criteria", define_check);
  add("grade", "Build, check and score a class's archives", define_grade);
  add("verify", "Play replays through the rules again", define_verify);
  add("view", "Make a page that shows a replay or a run", define_view);
  add("serve", "Play, watch and analyse games in a browser", define_serve);
  add("rerun", "Run a player in one seat of a replay, to see it fail again", define_rerun);
  add("publish", "Make the standings, and a page for each team with its own games", define_publish);
  add("transcript", "Print what one seat of a replay was sent", define_transcript);
  add("ask", "Ask a player what it would do at one ply of a replay", define_ask);
  add("puzzles", "Keep the mistakes of games as puzzles, and score a player on them",
      define_puzzles);
  add("export", "Print a row for each ply of replays or a run, as JSON lines or CSV",
      define_export);
  return all;
}

Status run_subcommand(const Games& games, int argc, char** argv) {
  CLI::App app("Runs game-playing programs against each other, and records what happens.",
               "referee");
  app.set_version_flag("--version", "referee " VERSION);
  app.require_subcommand(0, 1);
  bool verbose = false;
  std::map<const CLI::App*, Action> actions;
  for (const Subcommand& subcommand : subcommands_of(games)) {
    CLI::App* command = app.add_subcommand(subcommand.name, subcommand.summary);
    // Defining every command's options would take most of the time of a short command.
    if (std::find(argv + 1, argv + argc, std::string_view(subcommand.name)) == argv + argc)
      continue;
    actions[command] = subcommand.define(*command);
    command->add_flag("-v,--verbose", verbose,
                      "Log more, such as every message to and from a player");
  }

  try {
    app.parse(argc, argv);
  } catch (const CLI::ParseError& error) {
    return app.exit(error) == 0 ? Status::Done : Status::WrongCall;
  }
  if (app.get_subcommands().empty()) {
    std::cerr << app.help();
    return Status::WrongCall;
  }
  start_logging(verbose);
  const Status status = actions.at(app.get_subcommands().front())();
  if (!std::cout.flush()) throw std::runtime_error("cannot write to standard output");
  return status;
}

}  // namespace

int run_referee(const std::vector<const GameSupport*>& games, int argc, char** argv) {
  // A sandbox starts this same program as the supervisor of its player.
  if (argc == 2 && argv[1] == isolation::kSupervisorArgument) isolation::supervise();
  open_missing_streams();
  try {
    return static_cast<int>(run_subcommand(Games(games), argc, argv));
  } catch (const std::exception& error) {
    std::cerr << "referee: " << base::printable_lines(error.what()) << '\n';
    return static_cast<int>(Status::WrongCall);
  }
}

}  // namespace cli

// The trainer's command line.
#include <spdlog/sinks/stdout_sinks.h>
#include <spdlog/spdlog.h>

#include <CLI/CLI.hpp>
#include <iostream>

#include "base/text.h"
#include "base/toml.h"
#include "player/cores.h"
#include "player/luzhanqi/options.h"
#include "player/luzhanqi/training/trainer.h"
#include "referee/host/interrupt.h"
#include "referee/host/names.h"
#include "referee/isolation/supervisor.h"
#include "referee/luzhanqi/player_spec.h"
#include "referee/luzhanqi/train/program_opponent.h"
#include "sim/luzhanqi/rules_text.h"
#include "sim/time_text.h"

namespace {

using namespace luzhanqi;

struct Options {
  TrainingPlan plan;
  std::string folder = "runs/training";
  std::string start;
  std::optional<Rules> rules;
  std::string against;
  std::string time_per_move = "20ms";
  double save_seconds = 20;
};

TrainingState fresh_state(const Options& options, const SharedWeights& start,
                          const Entrant& opponent) {
  TrainingState state(start ? start : initial_weights(options.plan.seed));
  state.seasoned = start != nullptr;
  state.rules = options.rules;
  if (!state.rules && !opponent.spec.empty()) state.rules = rules_implied_by({&opponent, 1});
  return state;
}

TrainingState starting_state(const Options& options, const Entrant& opponent,
                             const SharedWeights& start, const TrainingFolder& folder) {
  std::optional<TrainingState> state = folder.load();
  if (!state) return fresh_state(options, start, opponent);
  if (start && start->parameters() != state->past.front()->parameters()) {
    throw std::runtime_error(
        options.folder + " holds a training that did not start from " + options.start +
        ": choose another folder with --out, or leave out --from to go on with that training");
  }
  if (options.rules && options.rules != state->rules) {
    throw std::runtime_error(options.folder + " holds a training under the rules " +
                             (state->rules ? to_string(*state->rules) : "course and ccgc") +
                             ", not " + to_string(*options.rules) +
                             ": leave out --rules to go on with it, or give its weights to "
                             "--from, with another folder for --out");
  }
  std::cerr << "Going on from game " << state->progress.games << " in " << options.folder << '\n';
  return std::move(*state);
}

Entrant opponent_in(const Options& options) {
  const auto time = sim::parse_time(options.time_per_move);
  if (!time) throw std::invalid_argument("--time/move takes a time such as 2s, 0.5s or 100ms");
  if (is_human(options.against)) throw std::invalid_argument("--against takes no person");
  return {host::unique_names({options.against}).front(), options.against, *time};
}

// A built-in player needs no prefix here. Returns the opponent if it is a program.
std::unique_ptr<ProgramOpponent> add_opponent(TrainingPlan& plan, const Entrant& opponent) {
  const PlayerSpec spec = parse_spec(opponent.spec);
  if (opponent.spec.empty() || spec.kind == PlayerSpec::Kind::Builtin ||
      is_builtin(opponent.spec)) {
    plan.target = spec.text;
    return nullptr;
  }
  auto program = std::make_unique<ProgramOpponent>(
      opponent, plan.rules.value_or(rules_implied_by({&opponent, 1})), plan.threads);
  plan.outside = std::bind_front(&ProgramOpponent::play, program.get());
  return program;
}

void train(const Options& options) {
  host::catch_interrupts();
  const SharedWeights start = options.start.empty() ? nullptr : load_weights(options.start);
  const TrainingFolder folder(options.folder);
  const Entrant opponent = opponent_in(options);
  TrainingState state = starting_state(options, opponent, start, folder);
  TrainingPlan plan = options.plan;
  plan.rules = state.rules;
  const std::unique_ptr<ProgramOpponent> program = add_opponent(plan, opponent);
  Trainer trainer(plan, state);
  const auto goes_on = [&] { return trainer.completed() < 1 && !host::interrupted(); };
  while (goes_on()) {
    Stretch stretch;
    const double save_at = state.progress.seconds + options.save_seconds;
    try {
      while (goes_on() && state.progress.seconds < save_at) trainer.run_round(stretch);
    } catch (const ProgramOpponent::Interrupted&) {
      std::cerr << "The round that was under way is dropped\n";
    }
    if (stretch.total_games == 0) break;
    state.curve.push_back(stretch);
    folder.save(state);
    std::cerr << static_cast<int>(100 * trainer.completed()) << "%, " << progress_line(stretch)
              << '\n';
  }
  if (state.progress.games == 0) {
    std::cout << "Stopped in the first round, with nothing to save\n";
    return;
  }
  std::cout << (trainer.completed() < 1 ? "Stopped (the same command goes on)" : "Done")
            << " after " << state.progress.games << " games, " << state.progress.plies
            << " plies and " << std::lround(state.progress.seconds)
            << " s. Try it as builtin:engine,weights=" << options.folder << "/weights.bin\n";
}

}  // namespace

int main(int argc, char** argv) try {
  if (argc == 2 && argv[1] == isolation::kSupervisorArgument) isolation::supervise();
  spdlog::set_default_logger(spdlog::stderr_logger_mt("train"));
  spdlog::set_pattern("train: %l: %v");
  Options options;
  TrainingPlan& plan = options.plan;
  plan.threads = std::clamp(player::usable_cores(), 1, kMostThreads);
  CLI::App app("Trains the Luzhanqi engine by self-play. Run it again to go on after a stop.");
  app.option_defaults()->always_capture_default();
  app.add_option("--out", options.folder, "Folder for the weights, checkpoint and learning curve");
  auto* minutes = app.add_option("--minutes", plan.minutes, "How long to train, in all")
                      ->check(CLI::PositiveNumber);
  auto* games = app.add_option("--games", plan.games, "How many games to train on, in all")
                    ->check(CLI::PositiveNumber)
                    ->default_str("");
  app.add_option("--threads", plan.threads, "Threads to use")->check(CLI::Range(1, kMostThreads));
  app.add_option("--seed", plan.seed,
                 "With --games and the same --threads, one seed gives one result");
  app.add_option(
         "--rate", plan.rate,
         fmt::format("The learning rate at the start (default: {:.2}, or {:.2} with --from)",
                     Schedule(0, false).usual_first_rate(), Schedule(0, true).usual_first_rate()))
      ->check(CLI::Range(0.0, 0.1));
  app.add_option("--from", options.start, "Weights to start from, in place of random ones")
      ->check(CLI::ExistingFile);
  app.add_option("--against", options.against,
                 "Play only this player: builtin:NAME, a program's path, or a shell command");
  app.add_option("--time/move", options.time_per_move, "The time for each move of that program");
  std::optional<std::string> rules;
  app.add_option(
      "--rules", rules,
      "course, ccgc, or a TOML file of house rules (default: the checkpoint's, or as the "
      "opponent's dialect says, or else both course and ccgc)");
  app.add_option("--save-every", options.save_seconds, "Seconds between checkpoints")
      ->check(CLI::PositiveNumber);
  try {
    app.parse(argc, argv);
  } catch (const CLI::ParseError& error) {
    return app.exit(error) == 0 ? 0 : 2;
  }
  if (games->count() > 0 && minutes->count() == 0) plan.minutes = HUGE_VAL;
  if (rules) options.rules = rules_named(*rules, base::read_toml_settings);
  train(options);
  return 0;
} catch (const std::exception& error) {
  std::cerr << "train: " << base::printable_lines(error.what()) << '\n';
  return 2;
}

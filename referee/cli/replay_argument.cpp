#include "referee/cli/replay_argument.h"

#include <CLI/CLI.hpp>
#include <nlohmann/json.hpp>

#include "referee/arena/run.h"

namespace cli {
namespace {

std::string source_of(const arena::Run& run, arena::GameNumber game) {
  return "game " + std::to_string(game) + " of " + run.folder().string();
}

// Reports are made from the summaries alone, so one must not contradict its replay.
replays::Document load_entry(const arena::Run& run, const arena::Entry& entry) {
  replays::Document replay(entry.replay, source_of(run, entry.game));
  const std::optional<replays::Field> verdict = replay.root().find("verdict");
  for (const auto& item : entry.summary->items()) {
    const auto recorded = verdict ? verdict->find(item.key()) : std::nullopt;
    if (recorded && recorded->json() != item.value()) {
      recorded->fail("differs from the run's summary, " + replays::to_line(item.value()));
    }
  }
  return replay;
}

}  // namespace

void ReplayArgument::add_to(CLI::App& command) {
  command.add_option("replay", path_, "A replay file, or a run folder")->type_name("")->required();
  command.add_option("--game", game_, "Which game of a run folder, from 1")
      ->check(CLI::Range(arena::GameNumber{1}, arena::kMostGames).description(""))
      ->type_name("N");
}

bool ReplayArgument::is_whole_run() const { return game_ == 0 && arena::is_run(path_); }

replays::Document ReplayArgument::load() const {
  if (is_whole_run()) throw std::invalid_argument(path_ + " is a run: choose a game with --game N");
  if (game_ == 0) return replays::Document::read(path_);
  const arena::Run run(path_);
  return {run.replay(game_), source_of(run, game_)};
}

void for_each_replay(const std::string& path,
                     const std::function<void(const ReplayLoader& load)>& visit) {
  if (!arena::is_run(path)) return visit([&] { return replays::Document::read(path); });
  const arena::Run run(path);
  const arena::Census census =
      run.read([&](const arena::Entry& entry) { visit([&] { return load_entry(run, entry); }); });
  const auto visit_damage = [&](const std::string& what) {
    visit([&]() -> replays::Document {
      throw replays::FormatError(run.journal_path().string() + ": " + what +
                                 "; `referee resume` plays that game again");
    });
  };
  for (const arena::Census::Line& line : census.damaged) {
    visit_damage("line " + std::to_string(line.number) + " is damaged");
  }
  if (census.torn) visit_damage("the last line is cut short");
}

}  // namespace cli

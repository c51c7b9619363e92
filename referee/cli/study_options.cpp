#include "referee/cli/study_options.h"

#include <CLI/CLI.hpp>
#include <algorithm>

#include "player/cores.h"
#include "referee/cli/isolation_options.h"
#include "referee/cli/options.h"
#include "referee/host/names.h"
#include "referee/study/run_order.h"
#include "replays/record.h"

namespace cli {
namespace {

constexpr std::int64_t kUsualAnalysedGames = 20;

// A file that cannot be read counts, so that a damaged replay is reported and not passed over.
bool may_be_replay(const std::filesystem::path& file) try {
  return file.extension() == ".json" && replays::kAnyReplay.recognises(file);
} catch (const std::runtime_error&) {
  return true;
}

// The path itself, unless it is a folder.
std::vector<std::string> replay_files_at(const std::string& path) {
  if (!std::filesystem::is_directory(path)) return {path};
  std::vector<std::string> files;
  for (const auto& entry : std::filesystem::directory_iterator(path)) {
    if (entry.is_regular_file() && may_be_replay(entry.path())) files.push_back(entry.path());
  }
  if (files.empty()) throw std::invalid_argument(path + " is not a run, and holds no replay");
  std::ranges::sort(files);
  return files;
}

}  // namespace

const study::GameStudy& study_of(const GameSupport& game) {
  if (const study::GameStudy* study = game.study()) return *study;
  throw std::invalid_argument("this command does not serve the game " + std::string(game.name()));
}

void StudyOptions::add_replays_to(CLI::App& command) {
  command.add_option("replay", paths_, "Replay files, folders of them, or run folders")
      ->type_name("")
      ->required();
  command.add_option("--game", game_, "Only this game of a run folder, from 1")
      ->check(CLI::Range(arena::GameNumber{1}, arena::kMostGames).description(""))
      ->type_name("N");
}

void StudyOptions::add_to(CLI::App& command) {
  command.add_option("--player", player_, "Only this player's moves")->type_name("NAME");
  command.add_option("--nodes", nodes_, "The engine's effort on each ply (default: as for view)")
      ->check(CLI::Range(std::uint64_t{1}, std::uint64_t{1'000'000'000}).description(""))
      ->type_name("N");
  command.add_option("--jobs", jobs_, "Threads (default: one for each core)")
      ->check(CLI::Range(1, arena::kMostJobs).description(""))
      ->type_name("J");
}

void StudyOptions::add_limit_to(CLI::App& command) {
  analysed_games_ = kUsualAnalysedGames;
  command.add_option("--games", analysed_games_, "Analyse each player's first N games")
      ->check(CLI::Range(arena::GameNumber{1}, arena::kMostGames).description(""))
      ->type_name("N")
      ->capture_default_str();
}

const GameSupport& StudyOptions::game(const Games& games) const {
  const std::string& path = paths_.front();
  return arena::is_run(path) ? games.game_of(arena::Run(path))
                             : games.game_of(read(replay_files_at(path).front()));
}

study::Scope StudyOptions::scope(const Games& games, bool analyse) const {
  const GameSupport& support = game(games);
  const std::uint64_t usual = support.analysis_nodes().usual;
  if (analyse && usual == 0) {
    throw std::invalid_argument("--analyse: no engine judges the moves of the game " +
                                std::string(support.name()));
  }
  return {study_of(support), std::bind_front(&StudyOptions::visit_replays, this, std::cref(games)),
          player_,           analyse ? nodes_.value_or(usual) : 0,
          analysed_games_,   jobs_ > 0 ? jobs_ : player::usable_cores()};
}

base::Document StudyOptions::read(const std::string& path) const {
  if (std::filesystem::is_regular_file(path)) return base::Document::read(path);
  if (!piped_.contains(path)) piped_.emplace(path, base::Document::read(path));
  return piped_.at(path);
}

void StudyOptions::visit_replays(const Games& games, const study::ReplayVisitor& visit) const {
  for (const std::string& path : paths_) {
    if (game_ == 0 && !arena::is_run(path)) {
      for (const std::string& file : replay_files_at(path)) visit({file}, read(file));
      continue;
    }
    const arena::Run run = games.open_run(path);
    const auto visit_game = [&](arena::GameNumber game, const std::string& replay) {
      visit({path, game}, {replay, run.source_of(game)});
    };
    if (game_ > 0) {
      visit_game(game_, run.replay(game_));
    } else {
      study::read_by_number(run, visit_game);
    }
  }
}

void AskedPlayer::add_to(CLI::App& command) {
  command_ = &command;
  command.add_option("player", spec_, "builtin:NAME, a program's path, or a shell command")
      ->type_name("")
      ->required();
  const auto add_time = [&](const std::string& name, std::chrono::nanoseconds& time,
                            const std::string& help, Zero zero) {
    add_time_option(command, name, time, help + " (default: as in the game)", zero);
    command.get_option(name)->default_str("");
  };
  add_time("--time/move", time_per_move_, "The time for the move", Zero::Refused);
  add_time("--startup", startup_, "The time to start", Zero::Refused);
  add_time("--margin", margin_, "How late the move may be", Zero::Allowed);
  add_seed_option(command, seed_);
  command.get_option("--seed")->description("Fixes its randomness (default: as in the game)");
  command.add_flag("--confine", confine_, "Forbid it to create, change or remove files");
  add_isolation_options(command, isolation_);
}

study::Player AskedPlayer::player() const { return {host::unique_names({spec_}).front(), spec_}; }

study::Terms AskedPlayer::terms() const {
  const auto if_given = [&](const char* option, auto value) {
    return command_->count(option) > 0 ? std::optional(value) : std::nullopt;
  };
  return {if_given("--time/move", time_per_move_), if_given("--startup", startup_),
          if_given("--margin", margin_), if_given("--seed", seed_), confine_};
}

}  // namespace cli

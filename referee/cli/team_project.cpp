#include "referee/cli/team_project.h"

#include <fmt/core.h>

#include <CLI/CLI.hpp>
#include <iostream>

#include "base/files.h"
#include "base/text.h"
#include "referee/host/interrupt.h"
#include "referee/project/build.h"
#include "referee/project/git.h"

namespace cli {

project::Recipe TeamProject::recipe() const {
  return project::recipe_for(folder, assignment.program, settings);
}

std::vector<std::string> TeamProject::sides(const std::string& first,
                                            const std::string& second) const {
  if (assignment.rival_option.empty()) return {first, second};
  return {first, std::string(assignment.rival_option), second};
}

void ProjectOptions::add_to(CLI::App& command, const Games& games) {
  command
      .add_option("--project", folder_, "The player's folder (default: the one that you are in)")
      ->check(CLI::ExistingDirectory.description(""))
      ->type_name("DIR");
  command
      .add_option_function<std::string>(
          "--build", [this](const std::string& text) { given_.build = text; },
          "The shell command that builds the player (default: make, if there is a Makefile)")
      ->type_name("COMMAND");
  command
      .add_option_function<std::string>(
          "--run", [this](const std::string& text) { given_.run = text; },
          "The path or command that starts it, from its folder (default: the course's name)")
      ->type_name("PLAYER");
  for (const GameSupport* game : games.all()) {
    if (game->assignment().program.empty()) continue;
    games_.push_back(game);
    if (games_.size() == 1) continue;
    const std::string name(game->name());
    command.add_flag_callback(
        "--" + name, [this, name] { given_.game = name; }, "It plays the " + name + " game");
  }
}

TeamProject ProjectOptions::find(Search search) const {
  if (games_.empty()) throw std::invalid_argument("no game of this referee's has an assignment");
  std::filesystem::path folder = std::filesystem::canonical(folder_.empty() ? "." : folder_);
  if (search == Search::Upwards && folder_.empty()) folder = folder_above(folder);
  const project::Settings settings = given_.over(project::read_settings(folder));
  const GameSupport& game = game_of(folder, settings);
  const std::string flag = &game == games_.front() ? "" : "--" + std::string(game.name());
  return {folder, &game, game.assignment(), flag, given_, settings};
}

std::filesystem::path ProjectOptions::folder_above(const std::filesystem::path& start) const {
  const std::filesystem::path top = project::repository_of(start);
  std::vector<std::filesystem::path> folders{start};
  while (!top.empty() && folders.back() != top) folders.push_back(folders.back().parent_path());

  for (const std::filesystem::path& folder : folders) {
    if (exists(folder / project::kSettingsFile)) return folder;
  }
  if (given_.build || given_.run) return start;
  for (const std::filesystem::path& folder : folders) {
    for (const GameSupport* game : games_) {
      if (is_regular_file(folder / game->assignment().program)) return folder;
    }
  }
  for (const std::filesystem::path& folder : folders) {
    if (!project::makefile_in(folder).empty()) return folder;
  }
  return start;
}

const GameSupport& ProjectOptions::game_of(const std::filesystem::path& folder,
                                           const project::Settings& settings) const {
  const std::filesystem::path makefile = project::makefile_in(folder);
  const std::string hints =
      settings.run.value_or(makefile.empty() ? "" : base::read_file(makefile));
  std::string names;
  for (const GameSupport* game : games_) {
    const std::string_view program = game->assignment().program;
    const bool is_hinted = exists(folder / program) || hints.find(program) != std::string::npos;
    if (settings.game ? game->name() == *settings.game : is_hinted) return *game;
    names += ' ' + base::excerpt(game->name());
  }
  if (!settings.game) return *games_.front();
  throw std::invalid_argument(fmt::format("{}: there is no game {}; there are{}",
                                          project::kSettingsFile, base::excerpt(*settings.game),
                                          names));
}

void build_or_explain(const std::filesystem::path& folder, const std::string& command,
                      const std::string& what, Walls walls) {
  if (command.empty()) return;
  std::cerr << base::printable("Building " + what + ": " + command) << '\n';
  const isolation::Bounds own{.time = std::chrono::hours(24),
                              .limits = {isolation::kMostMemoryMib, isolation::kMostProcesses},
                              .is_walled = false};
  const project::Build build =
      project::build(folder, command, walls == Walls::None ? own : isolation::Bounds());
  if (build.failure.empty()) return;
  throw std::runtime_error(fmt::format("cannot build {}: `{}` {}\n{}", what, command, build.failure,
                                       base::indented(build.output, "  ")));
}

Action interruptible(Action action) {
  return [action = std::move(action)] {
    host::catch_interrupts();
    try {
      return action();
    } catch (const std::exception&) {
      if (host::interrupted()) return Status::Interrupted;
      throw;
    }
  };
}

}  // namespace cli

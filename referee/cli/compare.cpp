// referee compare [REV]
#include <fmt/core.h>
#include <spdlog/spdlog.h>

#include <CLI/CLI.hpp>
#include <algorithm>

#include "base/files.h"
#include "base/text.h"
#include "referee/cli/relay.h"
#include "referee/cli/subcommands.h"
#include "referee/cli/team_project.h"
#include "referee/project/sides.h"

namespace cli {
namespace {

using Words = std::vector<std::string>;

std::ptrdiff_t times_given(const Words& arguments, const std::string& name) {
  return std::ranges::count_if(arguments, [&](const std::string& argument) {
    return argument == name || argument.starts_with(name + '=');
  });
}

// The game's own subcommand, for a run of `first` against `second`.
Relay contest_of(const TeamProject& team, const Words& options, const std::string& first = "first",
                 const std::string& second = "second") {
  Words arguments = team.sides(first, second);
  arguments.insert(arguments.end(), options.begin(), options.end());
  for (const Subcommand& subcommand : team.game->subcommands()) {
    if (subcommand.name == team.assignment.contest) return {subcommand.define, arguments};
  }
  throw std::logic_error("the game has no subcommand to compare players with");
}

// Only that subcommand can tell an option's value from the revision, which it takes for a player.
std::string take_revision(const TeamProject& team, Words& options) {
  const std::size_t players = contest_of(team, {}).operands().size();
  const Words operands = contest_of(team, options).operands();
  if (operands.size() == players) return "HEAD";
  for (std::size_t i = 0; i < options.size(); ++i) {
    if (options[i] != operands.back()) continue;
    Words others = options;
    others.erase(others.begin() + i);
    try {
      if (contest_of(team, others).operands().size() > players) continue;
    } catch (const CLI::ParseError&) {
      continue;  // It was the value of an option.
    }
    options = std::move(others);
    return operands.back();
  }
  throw std::invalid_argument("this command takes one revision, to play the working tree against");
}

// A side that the user leaves unnamed would go by the path of its build.
void name_sides(Words& options, const Assignment& assignment, const project::Sides& sides) {
  if (times_given(options, "--name") == 0) {
    options.insert(options.end(), {"--name", sides.working.name});
  }
  const bool is_shared = assignment.rival_option.empty();
  const std::string rival = is_shared ? "--name" : fmt::format("{}-name", assignment.rival_option);
  if (times_given(options, rival) == (is_shared ? 1 : 0)) {
    options.insert(options.end(), {rival, sides.revision.name});
  }
}

// So that `git status` stays as it was.
void make_ignored_runs_folder() {
  if (std::filesystem::create_directory("runs")) base::write_atomically("runs/.gitignore", "*\n");
}

Status compare(const TeamProject& team, Words options) {
  const Assignment& assignment = team.assignment;
  if (times_given(options, "--sprt") == 0) {
    options.insert(options.begin(), fmt::format("--sprt={}", assignment.usual_bounds));
  }
  if (!assignment.pairing.empty()) options.emplace(options.begin(), assignment.pairing);
  const std::string revision = take_revision(team, options);
  const project::Sides sides =
      project::build_sides({team.folder, assignment.program, team.given}, revision,
                           [](const auto&... build) { build_or_explain(build...); });
  if (sides.working.build.key == sides.revision.build.key) {
    spdlog::warn("the working tree is the same as {}, so the player meets itself",
                 base::printable(revision));
  }
  name_sides(options, assignment, sides);
  if (times_given(options, "--out") == 0) make_ignored_runs_folder();
  return contest_of(team, options, sides.working.player, sides.revision.player).run();
}

}  // namespace

Action define_compare(CLI::App& command, const Games& games) {
  const auto options = std::make_shared<ProjectOptions>();
  options->add_to(command, games);
  std::string footer =
      "referee compare [REV] plays the working tree against REV, or HEAD, until it is clear which\n"
      "is better. It also takes the options of:\n";
  for (const GameSupport* game : games.all()) {
    const Assignment assignment = game->assignment();
    if (assignment.program.empty()) continue;
    footer += fmt::format("  referee {}, for {}; by default --sprt {}{}{}\n", assignment.contest,
                          assignment.program, assignment.usual_bounds,
                          assignment.pairing.empty() ? "" : " ", assignment.pairing);
  }
  command.allow_extras()->footer(footer);
  return interruptible(
      [&command, options] { return compare(options->find(), command.remaining()); });
}

}  // namespace cli

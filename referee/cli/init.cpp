// referee init
#include <fmt/ranges.h>
#include <spdlog/spdlog.h>

#include <CLI/CLI.hpp>
#include <iostream>
#include <nlohmann/json.hpp>
#include <set>

#include "base/files.h"
#include "base/text.h"
#include "referee/cli/subcommands.h"
#include "referee/cli/team_project.h"
#include "referee/host/command.h"
#include "referee/project/ci_job.h"
#include "referee/project/git.h"
#include "referee/project/new_files.h"
#include "referee/project/starters.h"

namespace cli {
namespace {

using NewFiles = std::vector<project::NewFile>;

struct InitArguments {
  ProjectOptions project;
  std::string language;
  std::string package_url;
  bool json = false;
};

// The starter, if one is asked for, and the list of what git is to ignore.
NewFiles player_files(const TeamProject& team, const std::string& language) {
  NewFiles files;
  std::string ignored = fmt::format("runs/\n/{}.tar.gz\n", team.assignment.program);
  for (const project::StarterFile& file : project::starter_files()) {
    if (file.game != team.game->name() || file.language != language) continue;
    if (file.path == "gitignore") {
      ignored += file.text;
    } else {
      files.push_back({team.folder / file.path, std::string(file.text)});
    }
  }
  if (!language.empty() && files.empty()) {
    throw std::invalid_argument("this game has no starter in " + language);
  }
  for (const project::NewFile& file : files) {
    if (!file.is_in_conflict()) continue;
    throw std::invalid_argument(
        file.path.string() +
        " is there already, and the starter needs that name. Nothing was written: leave out "
        "--starter, or use an empty folder");
  }
  files.push_back({team.folder / ".gitignore", ignored});
  return files;
}

std::string with_space(const std::string& word) { return word.empty() ? "" : ' ' + word; }

// A job has nowhere to fetch the referee from unless it is told, so by default it gets a copy.
NewFiles ci_files(const TeamProject& team, const NewFiles& player, const std::string& package_url) {
  std::filesystem::path top = project::repository_of(team.folder);
  if (top.empty()) top = team.folder;
  const std::optional<project::System> system = project::this_system();
  project::CiJob job{system.value_or(project::System{"debian:bookworm", {}}),
                     package_url,
                     team.folder.lexically_relative(top),
                     {},
                     with_space(team.game_flag),
                     fmt::format("{} {}", team.assignment.contest,
                                 fmt::join(team.sides(R"("$PLAYER")", R"("$PLAYER")"), " "))};
  for (const project::NewFile& file : player) job.files.push_back(file.path);
  if (!host::program_on_path("git").empty()) {
    for (const auto& file : project::list_files(team.folder)) job.files.push_back(file.path);
  }
  if (!system && package_url.empty()) {
    job.package_url = "${{ vars.REFEREE_DEB }}";
    spdlog::warn(
        "this referee would not run in the CI job's container. Set the repository's variable "
        "REFEREE_DEB to the address of the suite's package for Debian 12");
  }

  std::filesystem::path path = top / project::kCiJob;
  if (top != team.folder)
    path.replace_filename("referee-" + team.folder.filename().string() + ".yml");
  NewFiles files{{path, workflow_of(job)}};
  // A job that is there already may get its referee in another way.
  if (job.package_url.empty() && (!exists(path) || !files.front().is_in_conflict())) {
    constexpr std::size_t kLargestProgram = std::size_t{1} << 30;
    files.push_back(
        {top / project::kCiReferee, base::read_file("/proc/self/exe", kLargestProgram)});
  }
  return files;
}

std::string next_steps(const TeamProject& team) {
  const project::Recipe recipe = team.recipe();
  if (recipe.build.empty() && !team.settings.run && !exists(team.folder / recipe.run)) {
    return fmt::format(
        "\nThere is no {} here yet. Say in {} how your player is built and run, or\n"
        "get one with: referee init{} --starter python\n",
        recipe.run, project::kSettingsFile, with_space(team.game_flag));
  }
  return "\nNext:\n" + base::indented(recipe.build, "    ") +
         base::indented(
             fmt::format("referee check{} {}\ngit {}add . && git commit -m 'Start a player'\n"
                         "referee compare    # After a change: is it better?",
                         with_space(team.game_flag), host::shell_word(recipe.run),
                         project::repository_of(team.folder).empty() ? "init && git " : ""),
             "    ");
}

Status init(const InitArguments& arguments) {
  const TeamProject team = arguments.project.find(ProjectOptions::Search::Here);
  NewFiles files = player_files(team, arguments.language);
  for (project::NewFile& file : ci_files(team, files, arguments.package_url)) {
    files.push_back(std::move(file));
  }
  const project::Settings settings = team.settings.over({std::string(team.game->name())});
  files.push_back({team.folder / project::kSettingsFile,
                   project::settings_text(settings, team.assignment.program)});

  base::Json result{{"written", base::Json::array()}, {"kept", base::Json::array()}};
  for (const project::NewFile& file : files) {
    const bool is_written = file.write();
    const std::string name = file.path.lexically_relative(std::filesystem::current_path());
    result[is_written ? "written" : "kept"].push_back(name);
    if (!arguments.json)
      std::cout << (is_written ? "Wrote " : "Kept  ") << base::printable(name) << '\n';
  }
  if (const auto stored = project::read_settings(team.folder); team.given.over(stored) != stored) {
    spdlog::warn("{} is kept as it was, so it does not hold these options", project::kSettingsFile);
  }
  std::cout << (arguments.json ? base::to_line(result) + '\n' : next_steps(team));
  return Status::Done;
}

}  // namespace

Action define_init(CLI::App& command, const Games& games) {
  const auto arguments = std::make_shared<InitArguments>();
  std::set<std::string> languages;
  for (const project::StarterFile& file : project::starter_files())
    languages.emplace(file.language);
  command.add_option("--starter", arguments->language, "Also write a player to start from")
      ->transform(CLI::IsMember(languages, CLI::ignore_case))
      ->transform(
          [](const std::string& name) { return name == "c++" || name == "C++" ? "cpp" : name; })
      ->type_name("LANGUAGE");
  command
      .add_option("--referee-from", arguments->package_url,
                  "The suite's .deb, for the CI job (default: it gets a copy of this program)")
      ->type_name("URL");
  arguments->project.add_to(command, games);
  add_json_flag(command, arguments->json);
  return [arguments] { return init(*arguments); };
}

}  // namespace cli

#include "referee/grade/intake.h"

#include <spdlog/spdlog.h>

#include <set>

#include "base/files.h"
#include "base/text.h"
#include "referee/grade/team_names.h"
#include "referee/isolation/walls.h"
#include "referee/project/archive.h"

namespace grade {
namespace {

namespace fs = std::filesystem;

std::vector<fs::path> files_in(const fs::path& folder) {
  std::set<fs::path> files;
  for (fs::recursive_directory_iterator entry(folder), end; entry != end; ++entry) {
    const std::string name = entry->path().filename();
    if (name.starts_with('.') || name == "__MACOSX" ||
        isolation::is_there(entry->path() / isolation::kSecretsFile)) {
      entry.disable_recursion_pending();
    } else if (entry->is_regular_file() && entry->path().extension() != ".toml") {
      files.insert(*entry);
    }
  }
  return {files.begin(), files.end()};
}

bool can_be_hidden(const fs::path& folder) {
  return !isolation::is_common_ground(folder) && !isolation::holds_tools(folder);
}

std::string digest_of(const fs::path& archive) {
  const std::uintmax_t size = file_size(archive);
  const bool is_refused = size >> 20 > static_cast<std::uintmax_t>(project::ArchiveLimits().mib);
  return is_refused ? std::to_string(size) : isolation::content_digest(archive);
}

}  // namespace

Intake find_archives(const std::vector<std::string>& arguments, const fs::path& rubric) {
  Intake intake;
  std::set<fs::path> seen{isolation::real_or_empty(fs::absolute(rubric.empty() ? "." : rubric))};
  std::set<std::string, std::less<>> secrets;
  for (const std::string& argument : arguments) {
    const bool is_folder = fs::is_directory(argument);
    if (is_folder && can_be_hidden(fs::canonical(argument)))
      secrets.insert(fs::canonical(argument));
    for (const fs::path& file : is_folder ? files_in(argument) : std::vector<fs::path>{argument}) {
      if (!is_folder && access(file.c_str(), R_OK) != 0) base::cannot("read", file);
      if (!is_regular_file(file)) throw std::invalid_argument(argument + " is not a file");
      // A link keeps its own name, which may be all that says whose it is.
      const fs::path archive = canonical(absolute(file).parent_path()) / file.filename();
      if (!seen.insert(archive).second) continue;
      intake.archives.push_back(archive);
      const fs::path real = canonical(file);
      if (isolation::around(secrets, real.native()) != secrets.end()) continue;
      secrets.insert(can_be_hidden(real.parent_path()) ? real.parent_path() : real);
    }
  }
  if (intake.archives.empty()) throw std::invalid_argument("there is no archive to grade");
  intake.secrets.assign(secrets.begin(), secrets.end());
  return intake;
}

std::vector<Result> assign_teams(const std::vector<fs::path>& archives,
                                 const std::map<std::string, Result>& earlier) {
  std::map<std::string, std::string> team_at;
  TeamNames names;
  for (const auto& [team, result] : earlier) {
    team_at[result.archive] = team;
    if (isolation::is_there(result.archive)) names.claim(team);
  }
  const auto stem_of = [](const fs::path& file) { return plain_name(project::archive_stem(file)); };
  // A course's site often gives each team a folder, in which all the archives have one name.
  std::map<std::string, std::set<fs::path>> folders_with;
  for (const fs::path& file : archives)
    folders_with[folded(stem_of(file))].insert(file.parent_path());

  std::vector<Result> results;
  for (const fs::path& file : archives) {
    Result& result = results.emplace_back(Result{team_at[file], file, digest_of(file)});
    if (!result.team.empty()) continue;
    const std::string stem = stem_of(file);
    const auto namesake = earlier.find(stem);
    const bool has_namesake = namesake != earlier.end() && names.is_taken(stem);
    const bool needs_folder =
        folders_with[folded(stem)].size() > 1 ||
        (has_namesake && fs::path(namesake->second.archive).parent_path() != file.parent_path());
    const std::string name =
        needs_folder ? plain_name(file.parent_path().filename()) + "-" + stem : stem;
    result.team = names.claim(name);
    if (!has_namesake && result.team == name) continue;
    spdlog::warn(
        "another archive has the name {}, so {} is graded as the team {}. A resubmission "
        "takes the earlier file's place.",
        stem, base::printable(file.native()), result.team);
  }
  return results;
}

}  // namespace grade

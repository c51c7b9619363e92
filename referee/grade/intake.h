// Finds the archives among what the teacher names, and says whose each is.
#pragma once

#include <filesystem>
#include <map>

#include "referee/grade/result.h"

namespace grade {

struct Intake {
  std::vector<std::filesystem::path> archives;  // Absolute, each once.
  std::vector<std::string> secrets;             // What hides them from a team's programs.
};

// A folder stands for all the files under it, but for hidden ones, folders of grades, `rubric` and
// other TOML files. Throws if something is missing, or there is no file at all.
[[nodiscard]] Intake find_archives(const std::vector<std::string>& arguments,
                                   const std::filesystem::path& rubric);

// A blank result for each archive, with its digest and its team. An archive keeps the team that it
// has among the `earlier` results, and so does one that has moved. No other takes that name.
[[nodiscard]] std::vector<Result> assign_teams(const std::vector<std::filesystem::path>& archives,
                                               const std::map<std::string, Result>& earlier);

}  // namespace grade

// The archive that a team hands in.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "referee/project/readme.h"

namespace project {

struct Submission {
  std::string archive;  // The same bytes for the same files.
  Recipe recipe;        // As its README gives it.
  std::size_t files = 0;
  std::string unused_run;  // The team's command, if its own file of the course's name overrules it.
};

// The sources in `folder`, with the README. Its player is `program`, unless it speaks another
// dialect: the team's own file of that name, or else a script that starts their command. If
// `settings` are not the folder's own, the archive has them instead.
[[nodiscard]] Submission make_submission(const std::filesystem::path& folder,
                                         std::string_view program, const Settings& settings,
                                         ReadmeFacts facts);

// Whether `file` is an archive that was made here, for a README with this title.
[[nodiscard]] bool is_submission(const std::filesystem::path& file, const std::string& title);

}  // namespace project

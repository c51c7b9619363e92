// Finds a team's project in the archive that it has sent, and undoes what the journey did to it.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace grade {

struct Submission {
  std::filesystem::path top;  // Where it is built, within the folder: ".", or as "team/src".
  // What was wrong with the packing, and has been put right.
  std::vector<std::string> repairs{};
  std::string readme_fault{};  // Empty if it has the README that the assignments ask for.
};

// Into the new `folder`. `program` names the player's file. Throws project::BadArchive.
[[nodiscard]] Submission open_submission(const std::filesystem::path& archive,
                                         const std::filesystem::path& folder,
                                         const std::string& program);

}  // namespace grade

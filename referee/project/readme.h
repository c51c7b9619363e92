// The README that a course asks of a submission.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "referee/project/project.h"

namespace project {

struct ReadmeFacts {
  std::string title;
  std::vector<std::string> members;
  std::vector<std::string> emails;
  std::vector<std::string> third_party;
  Recipe recipe;
  std::string arguments;  // For an example of running the player.
  bool lists_files = false;
};

// The title and the team, then the README that `folder` has, and then whatever that one leaves
// out. Throws if that one is not UTF-8 text.
[[nodiscard]] std::string readme_for(const std::filesystem::path& folder, const ReadmeFacts& facts);

}  // namespace project

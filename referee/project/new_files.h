// Adds files to a team's folder, and replaces none.
#pragma once

#include <filesystem>
#include <string>

namespace project {

struct NewFile {
  std::filesystem::path path;
  std::string content;

  // Whether anything else has its name.
  [[nodiscard]] bool is_in_conflict() const;
  // With a run bit if it is a program. Returns false if the name is taken.
  [[nodiscard]] bool write() const;
};

}  // namespace project

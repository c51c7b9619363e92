// What git knows of a team's repository. Nothing here changes the repository, or its index. Each
// function throws with git's own words if git fails.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace project {

// The top of the repository that holds `folder`, an absolute path. Empty if none does, or if that
// one ignores the folder.
[[nodiscard]] std::filesystem::path repository_of(const std::filesystem::path& folder);

struct ListedFile {
  std::filesystem::path path;  // From the listed folder. It is a regular file or a link.
  bool is_tracked;
};

// The files below `folder` that are there and not ignored, with those of submodules. A folder in no
// repository goes by its .gitignore files all the same.
[[nodiscard]] std::vector<ListedFile> list_files(const std::filesystem::path& folder);

struct Commit {
  std::string id;
  std::string short_id;
};

// Throws std::invalid_argument if there is no such revision.
[[nodiscard]] Commit commit_of(const std::filesystem::path& repository,
                               const std::string& revision);

// Writes the commit's files into the folder `target`, with each submodule as it was then.
void export_commit(const std::filesystem::path& repository, const Commit& commit,
                   const std::filesystem::path& target);

}  // namespace project

// A team's sources: which files they are, and a copy of them that builds on its own.
#pragma once

#include <filesystem>
#include <string_view>
#include <vector>

#include "referee/project/git.h"
#include "referee/project/project.h"

namespace project {

// The files below `top` that are not ignored, less those untracked ones that a run or a build has
// left. The player's `folder` is `top` or lies in it. `built` is the program that a build makes
// there, if any. Throws past 100,000 files or 2 GiB.
[[nodiscard]] std::vector<ListedFile> source_files(const std::filesystem::path& top,
                                                   const std::filesystem::path& folder,
                                                   std::string_view built);

// Whether `file`, given from the player's folder, is in runs/ or in the folder of a run.
[[nodiscard]] bool is_of_run(const std::filesystem::path& folder,
                             const std::filesystem::path& file);

// Throws if the recipe names `top` by its whole path: a copy would then use the original's files.
void require_apart_from(const Recipe& recipe, const std::filesystem::path& top);

// With their times and run bits. Links stay links.
void copy_files(const std::filesystem::path& top, const std::vector<ListedFile>& files,
                const std::filesystem::path& copy);

// Makes each link in the `copy` of `top` lead to the copy of its target, or else to the target
// itself. Returns those of the second kind.
std::vector<std::filesystem::path> redirect_links(const std::filesystem::path& top,
                                                  const std::filesystem::path& copy);

// Dates each compiled file below `copy`, and any named `program`, before all the others. So make
// builds it again if it can, although it was committed or copied along with newer sources.
void outdate_built_files(const std::filesystem::path& copy, std::string_view program);

// All that is below `folder`, in the order of the paths. It follows no link.
[[nodiscard]] std::vector<std::filesystem::directory_entry> entries_below(
    const std::filesystem::path& folder);

// 2000-01-01, or so many days later.
void date_long_ago(const std::filesystem::path& path, int days = 0);

}  // namespace project

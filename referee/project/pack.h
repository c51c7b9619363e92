// A folder as a .tar.gz.
#pragma once

#include <filesystem>
#include <string>

namespace project {

// It unpacks into the current folder. Of a file it tells only the name, the content, the time and
// whether it may be run.
[[nodiscard]] std::string pack(const std::filesystem::path& folder);

}  // namespace project

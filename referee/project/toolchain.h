// The compilers and interpreters that a player needs, as far as its files' names tell.
#pragma once

#include <filesystem>
#include <set>
#include <string>
#include <vector>

namespace project {

// As packages of Debian and Ubuntu.
[[nodiscard]] std::set<std::string> toolchain_for(const std::vector<std::filesystem::path>& files);

}  // namespace project

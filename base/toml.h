// Small TOML files of settings, each a single word or number.
#pragma once

#include <filesystem>
#include <string>
#include <utility>
#include <vector>

namespace base {

// Each key, after its table's name and a dot, with its value; both are made printable. Throws
// std::invalid_argument for what it cannot take, and as read_file() does.
[[nodiscard]] std::vector<std::pair<std::string, std::string>> read_toml_settings(
    const std::filesystem::path& path);

}  // namespace base

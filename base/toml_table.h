// A whole TOML file, read within limits and with errors that name the line.
#pragma once

#include <toml++/toml.h>

#include <filesystem>
#include <string_view>

namespace base {

// Throws std::invalid_argument for a file that is not TOML or is too large, and as read_file()
// does.
[[nodiscard]] toml::table read_toml(const std::filesystem::path& path, std::size_t most_kib);

// Throws std::invalid_argument. `place` is the source() of a key or a value in such a table.
[[noreturn]] void refuse_toml(const toml::source_region& place, std::string_view problem);

}  // namespace base

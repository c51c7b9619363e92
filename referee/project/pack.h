// A folder as a .tar.gz.
#pragma once

#include <cstddef>
#include <filesystem>
#include <string>
#include <string_view>

namespace project {

// It unpacks into the current folder. Of a file it tells only the name, the content, the time and
// whether it may be run.
[[nodiscard]] std::string pack(const std::filesystem::path& folder);

// At most `count` bytes of the file `name` in such an archive. None if it has no such file, or is
// no such archive.
[[nodiscard]] std::string first_bytes_packed(const std::filesystem::path& file,
                                             std::string_view name, std::size_t count);

}  // namespace project

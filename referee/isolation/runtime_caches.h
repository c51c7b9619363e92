// The files that Python and Java make unasked, told by their paths.
#pragma once

#include <filesystem>
#include <string_view>

namespace isolation {

// A folder __pycache__, or a compiled module in one, also under the name that it is written by.
[[nodiscard]] bool is_python_cache(std::string_view path);
// Python reads such a module in place of this source for as long as the two agree.
[[nodiscard]] std::filesystem::path source_of_bytecode(const std::filesystem::path& path);

// A folder of performance data, or a file in one. Every Java makes a file there, reads those of the
// others, and does as well without.
[[nodiscard]] bool is_java_cache(std::string_view path);

// The folder of a path that is either of those.
[[nodiscard]] std::string_view cache_folder_of(std::string_view path);

}  // namespace isolation

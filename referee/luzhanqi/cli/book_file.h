// Reads the set-ups of --setups: a text file, a .jql file, or a folder of them.
#pragma once

#include <filesystem>

#include "referee/luzhanqi/cli/book.h"

namespace cli {

// Their names and order do not depend on where `path` is. Throws, with the file, line and cause.
[[nodiscard]] std::vector<NamedSetup> read_book(const std::filesystem::path& path);

}  // namespace cli

// The files and folders that a player's command names.
#pragma once

#include <string>
#include <vector>

#include "referee/isolation/places.h"

namespace isolation {

// Those that exist, in the command's order. A program counts that the PATH leads to. So does both a
// link and what it leads to.
[[nodiscard]] std::vector<fs::path> files_named_by(const std::string& player);

// `command` with `prefix` before each absolute path that starts with one of the `places`.
[[nodiscard]] std::string with_prefix(std::string_view command, const Places& places,
                                      const std::string& prefix);

}  // namespace isolation

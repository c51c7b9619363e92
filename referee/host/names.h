// Short names for players, all different although a whole class's programs have one name.
#pragma once

#include <string>
#include <vector>

namespace host {

// A name for each of the command-line arguments `players`. `chosen` may name the first few, or hold
// an empty string for "no choice". Throws std::invalid_argument if two choices are the same.
[[nodiscard]] std::vector<std::string> unique_names(const std::vector<std::string>& players,
                                                    std::vector<std::string> chosen = {});

}  // namespace host

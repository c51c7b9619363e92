// A shell script that starts a team's player, wherever the script is run from.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace project {

// It runs the shell's `command` in `folder`, which is relative to the script's own, with the
// arguments that it is given.
void write_start_script(const std::filesystem::path& script, const std::filesystem::path& folder,
                        std::string_view command);

// The command that has `file`, which is relative to that folder, take the place of the shell.
[[nodiscard]] std::string command_to_become(const std::filesystem::path& file);

}  // namespace project

// What to run for a player, as the user named it.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "referee/host/start_error.h"

namespace host {

struct Command {
  // The path of an existing file, which is run from its own folder; anything else is a shell
  // command, which is run from the current folder, its placeholders filled from `environment`.
  std::string player;
  std::vector<std::string> arguments{};
  // Changes to the referee's own environment: "NAME=value" sets, and a bare "NAME" removes.
  std::vector<std::string> environment{};
  bool confine = false;  // Forbid it to create, change or remove files.
};

// Whether `player` is run as a file, and not as a shell command.
[[nodiscard]] bool names_file(const std::string& player);

// The folders of the PATH.
[[nodiscard]] std::vector<std::filesystem::path> search_path();
// The file that the shell would run for a `name` with no slash in it. Empty if there is none.
[[nodiscard]] std::filesystem::path program_on_path(const std::string& name);

// A command as a program with its arguments.
struct Invocation {
  std::string program;
  std::vector<std::string> arguments;
  std::filesystem::path folder;          // Empty for the current one.
  std::vector<std::string> environment;  // Changes, as in a Command.
};

[[nodiscard]] Invocation resolve(const Command& command);

// The same through the shell, which also runs a script that has no #! line.
[[nodiscard]] Invocation through_shell(Invocation invocation);

// `text` as one shell word, quoted only if it has to be.
[[nodiscard]] std::string shell_word(std::string_view text);

}  // namespace host

// Runs a shell command as a user would, and captures what it says.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace test {

struct ShellResult {
  int status;  // The exit status, or 128 plus the signal.
  std::string out;
  std::string err;
};

// Runs `command` with sh in `folder`, with `input` as standard input. The programs of this build,
// test programs too, come first on its PATH.
ShellResult shell(const std::string& command, const std::filesystem::path& folder = ".",
                  std::string_view input = {});

// `text` as one shell word.
[[nodiscard]] std::string shell_word(std::string_view text);

}  // namespace test

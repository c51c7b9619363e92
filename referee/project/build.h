// Runs a folder's build command, within limits, and keeps what it prints.
#pragma once

#include <filesystem>
#include <string>

#include "referee/isolation/task.h"

namespace project {

struct Build {
  // Empty if it went well. Otherwise it goes on from "the build": "exited with status 2".
  std::string failure;
  std::string output;  // Both streams, printable. Of a long one, the start and the end.
};

// `command` is for the shell, and may be empty. If the bounds say that it is walled in, it gets the
// plain environment of `referee check`. After Ctrl-C it has failed. Throws as run_task() does.
[[nodiscard]] Build build(const std::filesystem::path& folder, const std::string& command,
                          const isolation::Bounds& bounds);

}  // namespace project

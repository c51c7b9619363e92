// Runs one of the user's own tools, such as git, to its end.
#pragma once

#include <string>

#include "referee/host/launcher.h"

namespace project {

struct ToolResult {
  host::Exit exit;
  std::string out;
  std::string err;
};

// Its program is looked for on the PATH, and gets no input. Throws if it is not installed.
[[nodiscard]] ToolResult run_tool(host::Invocation tool);

}  // namespace project

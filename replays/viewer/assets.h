// The JavaScript modules and style sheets under this folder, compiled into the program.
#pragma once

#include <span>
#include <string_view>

namespace viewer {

struct Asset {
  std::string_view path;  // From this folder, such as "shell/app.js".
  std::string_view text;
};

// In order of path.
[[nodiscard]] std::span<const Asset> assets();

}  // namespace viewer

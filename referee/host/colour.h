// Whether to print in colour.
#pragma once

#include <unistd.h>

#include <cstdlib>

namespace host {

// `stream` is a file descriptor.
[[nodiscard]] inline bool wants_colour(int stream) {
  return isatty(stream) != 0 && std::getenv("NO_COLOR") == nullptr;
}

}  // namespace host

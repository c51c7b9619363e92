// A new folder in the system's place for temporary files.
#pragma once

#include <cstdlib>
#include <filesystem>

#include "referee/host/descriptor.h"

namespace check {

[[nodiscard]] inline std::filesystem::path make_temporary_folder(const std::string& kind) {
  std::string name = std::filesystem::temp_directory_path() / ("referee-" + kind + "-XXXXXX");
  host::checked(mkdtemp(name.data()) == nullptr ? -1 : 0, "cannot make a temporary folder");
  return name;
}

}  // namespace check

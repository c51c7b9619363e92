// Rules on a player's use of files, which the kernel enforces with no need of privileges.
#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>

#include "referee/host/command.h"
#include "referee/host/descriptor.h"

namespace host {

class Landlock {
 public:
  enum class Forbids {
    Changes,     // Creating, changing or removing any file.
    Everything,  // Also reading or running one, and signalling a process that is not under the
                 // rules.
  };

  // Linux 5.13 or later, with Landlock switched on.
  [[nodiscard]] static bool is_available();

  explicit Landlock(Forbids forbids);

  // For a file, or for a folder with all that is or will be in it. A missing one is passed over.
  void allow_reading(const std::filesystem::path& path);
  void allow_everything(const std::filesystem::path& path);

  // Binds the calling thread, and all that it starts, for good. Safe between fork and exec.
  [[nodiscard]] bool enter() const noexcept;

 private:
  void allow(const std::filesystem::path& path, std::uint64_t rights);

  std::uint64_t forbidden_;
  Descriptor rules_;
};

// The rules of --confine, if the command asks for them. Throws where there is no Landlock.
[[nodiscard]] std::optional<Landlock> confinement_for(const Command& command);

}  // namespace host

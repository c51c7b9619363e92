// Forbids a player to create, change or remove files, with Landlock.
#pragma once

#include "referee/host/descriptor.h"

namespace host {

class Confinement {
 public:
  // Throws if this system has no Landlock.
  Confinement();

  // Binds the calling thread, and all that it starts, for good. Safe between fork and exec.
  [[nodiscard]] bool enter() const noexcept;

 private:
  Descriptor rules_;
};

}  // namespace host

// Runs one command, such as a build, to its end under a supervisor. Unlike a player in a game, it
// has a limit on its whole time and on its files, and no filter of system calls.
#pragma once

#include <chrono>
#include <vector>

#include "referee/host/launcher.h"
#include "referee/isolation/places.h"
#include "referee/isolation/settings.h"

namespace isolation {

struct Bounds {
  // That of all its processes on a core, and the time in which none wants one. So it is the same on
  // a crowded machine.
  std::chrono::nanoseconds time = std::chrono::minutes(5);
  Limits limits{};

  // Whether it is a stranger's. Then it can write only in its folder and in an empty home and
  // temporary folder, and of the real ones it sees only the tools. Otherwise the rest has no
  // effect.
  bool is_walled = true;
  int disk_mib = 512;                 // For its folder and all that it writes.
  std::vector<std::string> hidden{};  // Files and folders, as Places have them.
  std::vector<std::string> shown{};   // The same, to be read although they lie in one of those.
};

// What becomes of those in its folder. Where the kernel withholds namespaces they always stay.
enum class Writes { Kept, Dropped };

struct TaskEnd {
  host::Exit exit;
  std::string output;  // Up to 64 MiB.
  std::string errors;  // Its first and last 16 KiB.
};

// In `folder`, with no input. Ctrl-C ends it. Any thread may call this. Throws host::MachineFault
// if the system cannot make its walls.
[[nodiscard]] TaskEnd run_task(const host::Command& command, const fs::path& folder,
                               const Bounds& bounds, Writes writes);

}  // namespace isolation

// Holds a task to its time and to its room for files.
#pragma once

#include <chrono>

#include "referee/isolation/channel.h"

namespace isolation {

// In the task's supervisor.
class Allowance {
 public:
  explicit Allowance(const Brief& brief) : brief_(brief) {}

  // The limit that it has passed, as Exit::overrun has it. Most calls cost nothing.
  [[nodiscard]] std::string overrun();
  [[nodiscard]] bool has_filled_its_room() const;

 private:
  using Clock = std::chrono::steady_clock;

  const Brief& brief_;
  Clock::time_point start_ = Clock::now();
  Clock::time_point last_look_ = start_;
  Clock::duration on_cores_{};
  Clock::duration charged_{};
};

// Before the sandbox is made: the kernel is to end the task first, if memory runs out.
void stand_first_in_line();

[[nodiscard]] std::string disk_overrun(int mib);

// Whether the files in `folder` come to at most `mib`, as a copy of them would. If so, nothing is
// left in it but files, links and folders that their owner can read.
[[nodiscard]] bool tidy_within(const fs::path& folder, int mib);

}  // namespace isolation

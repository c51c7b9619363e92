// Starts the program under examination, and holds it to the limits of a seat in a run. As there,
// the time for which a crowded machine keeps it waiting is not its own.
#pragma once

#include <condition_variable>
#include <mutex>
#include <thread>

#include "referee/host/launcher.h"
#include "referee/isolation/settings.h"

namespace check {

// For one program at a time, since all that descends from this process counts as that program's.
class MeteredLauncher final : public host::Launcher {
 public:
  explicit MeteredLauncher(const isolation::Limits& limits);

  [[nodiscard]] std::unique_ptr<host::Launched> launch(const host::Command& command,
                                                       const host::Streams& streams) override;

 private:
  class Program;

  void watch(const std::stop_token& stop);

  isolation::Limits limits_;
  std::mutex mutex_;  // Guards the program and its findings.
  std::condition_variable_any changed_;
  Program* program_ = nullptr;
  std::jthread watcher_;  // A trial's own thread has a filter, which would slow each look.
};

// Standard error, without the line in which Java says that it has been told its limit.
[[nodiscard]] std::string without_java_notice(std::string errors);

}  // namespace check

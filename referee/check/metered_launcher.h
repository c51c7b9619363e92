// Starts the program under examination, and holds it to the limits of a seat in a run. As there,
// the time for which a crowded machine keeps it waiting is not its own.
#pragma once

#include <atomic>
#include <condition_variable>
#include <mutex>
#include <thread>

#include "referee/host/launcher.h"
#include "referee/isolation/family.h"
#include "referee/isolation/settings.h"

namespace check {

// For one program. Without company, all that descends from this process counts as that program's.
class MeteredLauncher final : public host::Launcher {
 public:
  // `jobs` programs run at once. In company a program is owed no time, since that could hide its
  // own lateness, and it has only its share of the machine's memory.
  explicit MeteredLauncher(const isolation::Limits& limits, int jobs = 1);

  [[nodiscard]] std::unique_ptr<host::Launched> launch(const host::Command& command,
                                                       const host::Streams& streams) override;

  [[nodiscard]] bool has_company() const { return jobs_ > 1; }
  // For anything that company may have brought about, such as a late answer: the run is ended, and
  // must not count. Without company this does nothing. Any thread may call it.
  void doubt();
  [[nodiscard]] bool is_doubted() const { return is_doubted_; }

  // For how long it has had or wanted a core, by samples.
  [[nodiscard]] host::Clock::duration busy_time() const { return busy_time_; }
  // For how long it has waited for a core in company, also by samples.
  [[nodiscard]] host::Clock::duration time_crowded_out() const { return time_crowded_out_; }
  // For the thread that launched it.
  [[nodiscard]] isolation::CoreUse core_use() const;

 private:
  class Program;

  void watch(const std::stop_token& stop);

  isolation::Limits limits_;
  int jobs_;
  std::atomic<bool> is_doubted_ = false;
  std::atomic<host::Clock::duration> busy_time_{};
  std::atomic<host::Clock::duration> time_crowded_out_{};
  std::mutex mutex_;  // Guards the program and its findings.
  std::condition_variable_any changed_;
  Program* program_ = nullptr;
  std::jthread watcher_;  // A trial's own thread has a filter, which would slow each look.
};

// Standard error, without the line in which Java says that it has been told its limit.
[[nodiscard]] std::string without_java_notice(std::string errors);

}  // namespace check

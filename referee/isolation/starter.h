// The supervisor's second thread, which starts the player. A filter of system calls belongs to one
// thread and its children, so the first thread stays free to answer for them.
#pragma once

#include <atomic>

#include "referee/host/call_filter.h"
#include "referee/isolation/view.h"

namespace isolation {

class Starter {
 public:
  // The thread lasts as long as the process, and so must this. With no `calls` there is no filter.
  Starter(const View& view, std::vector<int> calls);

  [[nodiscard]] const std::optional<host::CallFilter>& filter() const { return filter_; }

  // Returns at once.
  void start(const host::Command& command, std::array<host::Descriptor, 3> streams);
  // Readable when the start is over.
  [[nodiscard]] int descriptor() const { return done_.number(); }
  // Then, as host::spawn() returns it.
  [[nodiscard]] pid_t result() const;

 private:
  [[nodiscard]] pid_t spawn_player() const;

  const View& view_;
  std::optional<host::CallFilter> filter_;
  host::Descriptor wanted_;
  host::Descriptor done_;
  host::Invocation invocation_;
  std::optional<host::Landlock> confinement_;
  std::array<host::Descriptor, 3> streams_;
  std::atomic<pid_t> result_ = 0;
};

}  // namespace isolation

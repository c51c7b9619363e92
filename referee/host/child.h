// The life of one player's process group, from its launch to its end.
#pragma once

#include <array>
#include <string>

#include "referee/host/command.h"
#include "referee/host/descriptor.h"
#include "referee/host/watchdog.h"

namespace host {

struct Exit {
  bool by_signal = false;
  int number = 0;  // The exit status, or the signal.

  [[nodiscard]] bool clean() const { return !by_signal && number == 0; }
  // "exited with status 3", or "was ended by signal 11 (Segmentation fault)".
  [[nodiscard]] std::string describe() const;
};

// The kernel ends the child if the thread that made it ends first.
class Child {
 public:
  // `streams` become its descriptors 0 to 2, the only ones that it has. Throws StartError.
  Child(const Command& command, const std::array<int, 3>& streams);
  ~Child() { end(); }
  Child(const Child&) = delete;
  Child& operator=(const Child&) = delete;

  // Readable once the child has exited.
  [[nodiscard]] int exit_descriptor() const { return exit_descriptor_.number(); }
  // Waits for the exit.
  [[nodiscard]] Exit exit() const;

 private:
  // Returns 0, or the errno that stopped the launch.
  int launch(Invocation invocation, const std::array<int, 3>& streams, bool confine);
  void end();

  WatchedGroup group_;
  pid_t id_ = 0;
  Descriptor exit_descriptor_;
};

}  // namespace host

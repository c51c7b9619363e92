// A file in all but its path: a message queue, shared memory or a set of semaphores that has a name
// or a key, and outlives its maker.
#pragma once

#include <sys/types.h>

#include <string>

namespace host {

struct KernelObject {
  int call;          // The number of the system call that makes it.
  std::string name;  // Of a POSIX message queue, without the slash.
  key_t key = 0;     // Of the System V kinds.

  [[nodiscard]] std::string describe() const;
  [[nodiscard]] bool is_missing() const;
  void remove() const;
};

}  // namespace host

// Tells a player that somebody else has ended from one that has ended itself. Only the first has
// its game played again, so a player gains nothing by killing itself when it is losing.
#pragma once

#include <linux/seccomp.h>

#include <bitset>
#include <cstdint>
#include <vector>

#include "referee/host/launcher.h"

namespace isolation {

class OutsideSignals {
 public:
  OutsideSignals();

  // The system calls that send a signal.
  [[nodiscard]] static std::vector<int> calls();

  // Whether the player's call is one of those.
  bool note(const seccomp_notif& call);
  // Before each game.
  void forget() { sent_.reset(); }

  // Whether a shutdown, a person or the kernel's want of memory brought about this exit.
  [[nodiscard]] bool explain(const host::Exit& exit);

 private:
  std::bitset<32> sent_;
  std::int64_t memory_kills_;
};

}  // namespace isolation

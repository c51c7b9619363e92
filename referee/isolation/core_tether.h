// Keeps a player on its referee's core, where it wakes soonest, for as long as it could have no use
// for another core.
#pragma once

#include <optional>

#include "referee/host/core_set.h"

namespace isolation {

// In a supervisor, for one game.
class CoreTether {
 public:
  // Only a player that is one thread, and has not chosen its own cores. Scripts that have started
  // it stay free, so no two threads of a seat are ever held to one core.
  void tie_to(int core);
  // Before a new thread or process runs, and before one learns which cores it has.
  void untie(pid_t thread) const;
  void untie_all(std::size_t most_threads) const;

 private:
  void set_free(pid_t thread) const;

  std::optional<host::CoreSet> core_;
  pid_t player_ = 0;
};

}  // namespace isolation

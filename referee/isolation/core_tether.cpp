#include "referee/isolation/core_tether.h"

#include "referee/isolation/family.h"

namespace isolation {

void CoreTether::tie_to(int core) {
  const std::vector<Relative> relatives = family(1);
  if (relatives.size() != 1 || relatives[0].threads.size() != 1) return;
  const pid_t player = relatives[0].threads[0];
  if (host::CoreSet::of(player) != host::CoreSet::of(0)) return;
  core_.emplace(core);
  core_->impose_on(player_ = player);
}

// A thread that was being made as its parent was set free may still have inherited the one core.
void CoreTether::untie(pid_t thread) const {
  if (!core_) return;
  set_free(player_);
  set_free(thread);
}

void CoreTether::untie_all(std::size_t most_threads) const {
  if (!core_) return;
  set_free(player_);
  for (const Relative& relative : family(most_threads)) {
    for (const pid_t thread : relative.threads) set_free(thread);
  }
}

void CoreTether::set_free(pid_t thread) const {
  if (host::CoreSet::of(thread) == *core_) host::CoreSet::of(0).impose_on(thread);
}

}  // namespace isolation

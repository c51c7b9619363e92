#include "referee/isolation/core_tether.h"

#include <algorithm>

#include "referee/isolation/family.h"

namespace isolation {
namespace {

// A shell, a start script and the player itself.
constexpr std::size_t kMostTiedFamily = 3;

}  // namespace

void CoreTether::tie_to(int core) {
  const std::vector<Relative> relatives = family(kMostTiedFamily);
  const auto is_one_thread = [](const Relative& each) { return each.threads.size() == 1; };
  if (relatives.empty() || relatives.size() > kMostTiedFamily ||
      !std::ranges::all_of(relatives, is_one_thread)) {
    return;
  }
  const pid_t player = relatives.back().threads[0];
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

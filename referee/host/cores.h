// How much of the machine the games may use.
#pragma once

namespace host {

// The cores that this process may run on, or fewer under a container's CPU quota.
[[nodiscard]] int usable_cores();

// The threads that one player may use while `games_at_once` games run: PLAY4500_THREADS if the user
// has set it, and otherwise an equal share of the cores.
[[nodiscard]] int threads_for_each_player(int games_at_once);

}  // namespace host

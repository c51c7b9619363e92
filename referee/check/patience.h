// Waits for a program under examination, to the same effect whether it has company or not.
#pragma once

#include <functional>

#include "referee/check/metered_launcher.h"
#include "referee/host/crew.h"

namespace check {

// Gives it `time` to speak unasked. `is_silent_until` listens up to a deadline.
void give_time_to_speak(const MeteredLauncher& launcher, host::Clock::duration time,
                        const std::function<bool(host::Clock::time_point)>& is_silent_until);

// Gives it `time` to exit, and hands its output to `consume`, which ends the wait if it has had
// enough.
void give_time_to_exit(MeteredLauncher& launcher, host::Crew& crew, host::Process& process,
                       host::Clock::duration time, const host::Crew::Consumer& consume);

}  // namespace check

#include "referee/check/patience.h"

#include <algorithm>

namespace check {
namespace {

using host::Clock;

constexpr int kMostStretch = 32;
constexpr int kStepsOfPause = 8;
constexpr std::chrono::milliseconds kShortestStep{1};
constexpr std::chrono::milliseconds kOvertime{500};

}  // namespace

// In company the pause lasts until the program sleeps, or has had a core for all of `time`.
void give_time_to_speak(const MeteredLauncher& launcher, Clock::duration time,
                        const std::function<bool(Clock::time_point)>& is_silent_until) {
  const Clock::time_point start = Clock::now();
  if (!launcher.has_company() || time == Clock::duration::zero()) {
    is_silent_until(start + time);
    return;
  }
  const Clock::duration used_before = launcher.core_use().time;
  const Clock::duration step = std::max<Clock::duration>(time / kStepsOfPause, kShortestStep);
  for (auto deadline = start + time; is_silent_until(deadline); deadline = Clock::now() + step) {
    const auto [used, wants_a_core] = launcher.core_use();
    if (!wants_a_core || used - used_before >= time) return;
    if (Clock::now() - start > kMostStretch * time) return;
  }
}

// One that sleeps through some overtime as well has not been kept from exiting by its company.
void give_time_to_exit(MeteredLauncher& launcher, host::Crew& crew, host::Process& process,
                       Clock::duration time, const host::Crew::Consumer& consume) {
  const Clock::duration busy_before = launcher.busy_time();
  const Clock::time_point deadline = Clock::now() + time;
  if (crew.listen(process, deadline, consume) == host::Heard::Enough) return;
  crew.await_exit(process, deadline);
  if (process.exit() || !launcher.has_company()) return;
  crew.await_exit(process, Clock::now() + kOvertime);
  if (process.exit() || launcher.busy_time() - busy_before > kOvertime / 2) launcher.doubt();
}

}  // namespace check

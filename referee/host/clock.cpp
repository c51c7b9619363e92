#include "referee/host/clock.h"

#include <atomic>
#include <mutex>
#include <thread>

namespace host {
namespace {

// A thread reads the clock at every beat, so a longer gap between two readings is a stall.
constexpr std::chrono::milliseconds kBeat{10};
constexpr Clock::duration kLongestGap = 3 * kBeat;

// Within so long of the last beat a reading takes no lock, for which all jobs would queue.
constexpr std::chrono::milliseconds kFresh{1};

using Real = std::chrono::steady_clock;

struct Beats {
  std::mutex mutex;
  std::atomic<Real::time_point> last{};
  std::atomic<Clock::duration> lead{std::chrono::hours(24)};  // Of the players' clock.
};

constinit Beats beats;

Clock::time_point beat() {
  const std::lock_guard lock(beats.mutex);
  const Real::time_point real = Real::now();
  const Clock::duration stall = real - beats.last.load() - kLongestGap;
  if (stall.count() > 0) beats.lead = beats.lead.load() - stall;
  beats.last = real;
  return Clock::time_point(real.time_since_epoch() + beats.lead.load());
}

}  // namespace

Clock::time_point Clock::now() {
  // In this order, a lead that allows for a stall comes with a reading from after it.
  const Real::time_point last = beats.last;
  const duration lead = beats.lead;
  const Real::time_point real = Real::now();
  if (real - last < kFresh) return time_point(real.time_since_epoch() + lead);

  static std::once_flag beating;
  std::call_once(beating, [] {
    std::thread([] {
      for (;; beat()) std::this_thread::sleep_for(kBeat);
    }).detach();
  });
  return beat();
}

}  // namespace host

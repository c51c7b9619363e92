#include "referee/host/clock.h"

#include <algorithm>
#include <mutex>
#include <thread>

namespace host {
namespace {

// A thread reads the clock at every beat, so a longer gap between two readings is a stall.
constexpr std::chrono::milliseconds kBeat{10};
constexpr Clock::duration kLongestGap = 3 * kBeat;

struct Readings {
  std::mutex mutex;
  std::chrono::steady_clock::time_point last;
  Clock::time_point shown{std::chrono::hours(24)};
};

constinit Readings readings;

Clock::time_point read_clock() {
  const std::lock_guard lock(readings.mutex);
  const auto real = std::chrono::steady_clock::now();
  readings.shown += std::min<Clock::duration>(real - readings.last, kLongestGap);
  readings.last = real;
  return readings.shown;
}

}  // namespace

Clock::time_point Clock::now() {
  static std::once_flag beating;
  std::call_once(beating, [] {
    std::thread([] {
      for (;; read_clock()) std::this_thread::sleep_for(kBeat);
    }).detach();
  });
  return read_clock();
}

}  // namespace host

#include "referee/isolation/meter.h"

#include <unistd.h>

#include <algorithm>
#include <fstream>

#include "referee/host/core_set.h"
#include "referee/host/core_wait.h"

namespace isolation {
namespace {

using namespace std::chrono_literals;

constexpr Meter::Clock::duration kShortestRest = 10ms;
constexpr Meter::Clock::duration kLongestRest = 100ms;
constexpr int kRestForEachLook = 200;
constexpr int kBirthsForLook = 16;
// The kernel may count time on a core so much later than it was used.
constexpr std::chrono::nanoseconds kLateCount = 20ms;

// Each look adds one or takes one away, so that a moment's burst does not count.
constexpr int kGreedy = 2;
constexpr int kMostGreed = 4;

std::chrono::nanoseconds thread_time() {
  timespec time{};
  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
  return std::chrono::seconds(time.tv_sec) + std::chrono::nanoseconds(time.tv_nsec);
}

// Memory that is no mere cache of a file, in KiB.
std::int64_t memory_of(const std::vector<Relative>& relatives, const char* file, const char* own,
                       const char* shared) {
  std::int64_t sum = 0;
  for (const Relative& relative : relatives) {
    // The first thread may have ended, and then says nothing.
    const std::string text =
        proc_file(relative.threads.empty() ? relative.id : relative.threads.back(), file);
    sum += number_after(text, own) + number_after(text, shared);
  }
  return sum;
}

// Whether other threads than the one that asks, and so many of the player's, want all the cores.
bool is_crowded(int players_threads) {
  static const long kCores = sysconf(_SC_NPROCESSORS_ONLN);
  double average = 0;
  int ready = 0;
  std::ifstream("/proc/loadavg") >> average >> average >> average >> ready;
  return ready - 1 - players_threads >= kCores;
}

}  // namespace

Meter::Meter(const Limits& limits, int cores, int job, pid_t starter)
    : limits_(limits),
      cores_(cores),
      job_(job),
      starter_(starter),
      next_look_(last_look_ + kShortestRest) {}

void Meter::count_birth() {
  if (++births_ >= kBirthsForLook) next_look_ = {};
}

void Meter::look(Report& report) {
  const std::chrono::nanoseconds before = thread_time();
  const std::vector<Relative> relatives = family(limits_.processes, starter_);
  report.exit.overrun = overrun_by(relatives);
  if (!report.exit.overrun.empty()) return;
  const Demand demand = demand_of(relatives);
  report.delay_ns += delay_of(relatives, demand).count();

  greed_ = std::clamp(greed_ + (demand.busy > cores_ ? 1 : -1), 0, kMostGreed);
  const bool was_greedy = report.is_greedy;
  report.is_greedy = greed_ >= (was_greedy ? 1 : kGreedy);
  if (report.is_greedy || was_greedy) place_on_cores(relatives, report.is_greedy);

  births_ = 0;
  last_look_ = Clock::now();
  next_look_ = last_look_ + std::clamp<Clock::duration>(kRestForEachLook * (thread_time() - before),
                                                        kShortestRest, kLongestRest);
}

std::string Meter::overrun_by(const std::vector<Relative>& relatives) const {
  std::int64_t threads = 0;
  for (const Relative& relative : relatives) threads += std::ssize(relative.threads);
  if (threads > limits_.processes)
    return std::to_string(limits_.processes) + " processes and threads";
  // The quick count has each page once for every process that shares it.
  const std::int64_t most = std::int64_t{limits_.memory_mib} << 10;
  if (memory_of(relatives, "status", "RssAnon:", "RssShmem:") > most &&
      (relatives.size() == 1 ||
       memory_of(relatives, "smaps_rollup", "Pss_Anon:", "Pss_Shmem:") > most)) {
    return std::to_string(limits_.memory_mib) + " MiB of memory";
  }
  return {};
}

Meter::Demand Meter::demand_of(const std::vector<Relative>& relatives) {
  Demand demand;
  std::map<pid_t, std::chrono::nanoseconds> waits;
  for (const Relative& relative : relatives) {
    for (const pid_t thread : relative.threads) {
      if (!is_ready(relative.id, thread) || ++demand.busy > cores_) continue;
      waits[thread] = host::time_without_core(thread);
      if (const auto before = waits_.find(thread); before != waits_.end()) {
        demand.longest_wait = std::max(demand.longest_wait, waits[thread] - before->second);
      }
    }
  }
  waits_ = std::move(waits);
  return demand;
}

std::chrono::nanoseconds Meter::delay_of(const std::vector<Relative>& relatives,
                                         const Demand& demand) {
  const std::chrono::nanoseconds passed = Clock::now() - last_look_;
  const std::chrono::nanoseconds total = core_time(relatives);
  const std::chrono::nanoseconds used = std::clamp(total - counted_, {}, passed);
  counted_ = std::max(counted_ + used, total - kLateCount);

  // Threads that crowd each other out are not the machine's fault.
  const bool is_within_share = demand.busy <= cores_;
  std::chrono::nanoseconds delay = is_within_share ? demand.longest_wait : 0ns;
  // That misses their waits for the machine too, and those of short-lived processes, as a script
  // has. So on a crowded machine all of them together are owed one core, however many they are.
  // The kernel counts a wait only at its end, so the greater of the two would count it twice.
  const bool is_owed_one_core = demand.busy <= 1 || !is_within_share;
  // Where another thread looks, they may be waiting for the main one, which watches their files.
  const bool is_waiting = demand.busy > 0 || (gettid() != getpid() && is_ready(getpid(), getpid()));
  if (is_owed_one_core && is_waiting && is_crowded(std::max(demand.busy, 1))) delay = passed - used;
  return delay > passed / 10 ? delay : 0ns;
}

void Meter::place_on_cores(const std::vector<Relative>& relatives, bool is_greedy) const {
  const host::CoreSet all = host::CoreSet::of(0);
  const host::CoreSet cores = is_greedy ? all.part(job_ * cores_, cores_) : all;
  for (const Relative& relative : relatives) {
    for (const pid_t thread : relative.threads) cores.impose_on(thread);
  }
}

}  // namespace isolation

#include "referee/isolation/meter.h"

#include <sched.h>

#include <algorithm>

#include "referee/host/core_wait.h"

namespace isolation {
namespace {

using namespace std::chrono_literals;

constexpr Meter::Clock::duration kShortestRest = 10ms;
constexpr Meter::Clock::duration kLongestRest = 100ms;
constexpr int kRestForEachLook = 200;
constexpr int kBirthsForLook = 16;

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

}  // namespace

Meter::Meter(const Limits& limits, int cores, int job)
    : limits_(limits), cores_(cores), job_(job), next_look_(last_look_ + kShortestRest) {}

void Meter::count_birth() {
  if (++births_ >= kBirthsForLook) next_look_ = {};
}

void Meter::look(Report& report) {
  const std::chrono::nanoseconds before = thread_time();
  const std::vector<Relative> relatives = family(limits_.processes);
  report.exit.overrun = overrun_by(relatives);
  if (!report.exit.overrun.empty()) return;
  const int busy = count_busy(relatives, report);

  greed_ = std::clamp(greed_ + (busy > cores_ ? 1 : -1), 0, kMostGreed);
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

int Meter::count_busy(const std::vector<Relative>& relatives, Report& report) {
  int busy = 0;
  std::chrono::nanoseconds longest_wait{};
  std::map<pid_t, std::chrono::nanoseconds> waits;
  for (const Relative& relative : relatives) {
    for (const pid_t thread : relative.threads) {
      if (!is_ready(relative.id, thread) || ++busy > cores_) continue;
      waits[thread] = host::time_without_core(thread);
      if (const auto before = waits_.find(thread); before != waits_.end()) {
        longest_wait = std::max(longest_wait, waits[thread] - before->second);
      }
    }
  }
  waits_ = std::move(waits);
  // Threads that crowd each other out are not the machine's fault.
  if (busy <= cores_ && longest_wait > (Clock::now() - last_look_) / 10)
    report.delay_ns += longest_wait.count();
  return busy;
}

void Meter::place_on_cores(const std::vector<Relative>& relatives, bool is_greedy) const {
  cpu_set_t cpus{};
  if (sched_getaffinity(0, sizeof cpus, &cpus) != 0) return;
  const int count = CPU_COUNT(&cpus);
  for (int cpu = 0, rank = 0; is_greedy && cpu < CPU_SETSIZE; ++cpu) {
    if (!CPU_ISSET(cpu, &cpus)) continue;
    if ((rank++ + count - job_ * cores_ % count) % count >= cores_) CPU_CLR(cpu, &cpus);
  }
  for (const Relative& relative : relatives) {
    for (const pid_t thread : relative.threads) sched_setaffinity(thread, sizeof cpus, &cpus);
  }
}

}  // namespace isolation

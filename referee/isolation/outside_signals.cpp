#include "referee/isolation/outside_signals.h"

#include <sys/syscall.h>

#include <csignal>
#include <fstream>
#include <utility>

namespace isolation {
namespace {

struct SignalCall {
  int number;
  int signal_argument;
};

constexpr std::array kSignalCalls{SignalCall{SYS_kill, 1},
                                  SignalCall{SYS_tkill, 1},
                                  SignalCall{SYS_tgkill, 2},
                                  SignalCall{SYS_rt_sigqueueinfo, 1},
                                  SignalCall{SYS_rt_tgsigqueueinfo, 2},
                                  SignalCall{SYS_pidfd_send_signal, 1}};

// How many processes the kernel has ended for want of memory.
std::int64_t count_memory_kills() {
  std::ifstream counters("/proc/vmstat");
  std::int64_t count = 0;
  for (std::string name; counters >> name >> count;) {
    if (name == "oom_kill") return count;
  }
  return 0;
}

}  // namespace

OutsideSignals::OutsideSignals() : memory_kills_(count_memory_kills()) {}

std::vector<int> OutsideSignals::calls() {
  std::vector<int> numbers;
  numbers.reserve(kSignalCalls.size());
  for (const SignalCall& call : kSignalCalls) numbers.push_back(call.number);
  return numbers;
}

bool OutsideSignals::note(const seccomp_notif& call) {
  for (const SignalCall& kind : kSignalCalls) {
    if (kind.number != call.data.nr) continue;
    const auto signal = static_cast<std::uint32_t>(call.data.args[kind.signal_argument]);
    if (signal < sent_.size()) sent_.set(signal);
    return true;
  }
  return false;
}

bool OutsideSignals::explain(const host::Exit& exit) {
  if (exit.by_signal) {
    const int signal = exit.number;
    return (signal == SIGHUP || signal == SIGINT || signal == SIGKILL || signal == SIGTERM) &&
           !sent_.test(signal);
  }
  // This is how a wrapper script passes on the killing of its child.
  if (exit.number != 128 + SIGKILL) return false;
  const std::int64_t before = std::exchange(memory_kills_, count_memory_kills());
  return memory_kills_ > before;
}

}  // namespace isolation

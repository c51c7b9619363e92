#include "referee/host/call_filter.h"

#include <linux/audit.h>
#include <linux/filter.h>
#include <poll.h>
#include <sys/ioctl.h>
#include <sys/prctl.h>
#include <sys/syscall.h>

#include <algorithm>
#include <cstddef>
#include <future>
#include <vector>

namespace host {
namespace {

// A call of a 32-bit program, and the native one that has the same arguments.
struct NarrowCall {
  int number;
  int native;
};

#if defined(__x86_64__)
constexpr std::uint32_t kArchitecture = AUDIT_ARCH_X86_64;
constexpr std::array kNarrowCalls{NarrowCall{5, SYS_open},    NarrowCall{10, SYS_unlink},
                                  NarrowCall{37, SYS_kill},   NarrowCall{38, SYS_rename},
                                  NarrowCall{39, SYS_mkdir},  NarrowCall{270, SYS_tgkill},
                                  NarrowCall{295, SYS_openat}};
#elif defined(__aarch64__)
constexpr std::uint32_t kArchitecture = AUDIT_ARCH_AARCH64;
constexpr std::array kNarrowCalls{NarrowCall{37, SYS_kill}, NarrowCall{322, SYS_openat}};
#else
constexpr std::uint32_t kArchitecture = 0;
constexpr std::array<NarrowCall, 0> kNarrowCalls{};
#endif

// Newer than Debian 12's headers. From Linux 6.6 the listener then takes over the caller's core.
constexpr unsigned long kSetListenerFlags = SECCOMP_IOW(4, __u64);
constexpr unsigned long kWakeOnSameCore = 1;

constexpr const char* kNoFilter = "watching needs seccomp as in Linux 5.5, on x86-64 or 64-bit Arm";

int native_call(int narrow) {
  return std::find_if(kNarrowCalls.begin(), kNarrowCalls.end(),
                      [&](const NarrowCall& call) { return call.number == narrow; })
      ->native;
}

std::vector<sock_filter> filter_program(std::span<const int> calls) {
  const sock_filter load_number{BPF_LD | BPF_W | BPF_ABS, 0, 0, offsetof(seccomp_data, nr)};
  const sock_filter allow{BPF_RET | BPF_K, 0, 0, SECCOMP_RET_ALLOW};
  std::vector<sock_filter> program{{BPF_LD | BPF_W | BPF_ABS, 0, 0, offsetof(seccomp_data, arch)},
                                   {BPF_JMP | BPF_JEQ | BPF_K, 0, 0, kArchitecture},
                                   load_number};
  const auto rule = [&](std::uint32_t call, std::uint32_t action) {
    program.push_back({BPF_JMP | BPF_JEQ | BPF_K, 0, 1, call});
    program.push_back({BPF_RET | BPF_K, 0, 0, action});
  };
  for (const NarrowCall& call : kNarrowCalls) {
    if (std::count(calls.begin(), calls.end(), call.native) > 0)
      rule(call.number, SECCOMP_RET_USER_NOTIF);
  }
  program.push_back(allow);
  program[1].jt = static_cast<std::uint8_t>(program.size() - 2);
  program.push_back(load_number);
  for (const int call : calls) rule(call, SECCOMP_RET_USER_NOTIF);
  rule(SYS_io_uring_setup, SECCOMP_RET_ERRNO | ENOSYS);
  program.push_back(allow);
  return program;
}

}  // namespace

CallFilter::CallFilter(std::span<const int> calls) {
  if (kArchitecture == 0) throw std::system_error(ENOSYS, std::generic_category(), kNoFilter);
  std::vector<sock_filter> program = filter_program(calls);
  const sock_fprog filter{static_cast<unsigned short>(program.size()), program.data()};
  checked(prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0), kNoFilter);
  listener_ = Descriptor(static_cast<int>(checked(
      syscall(SYS_seccomp, SECCOMP_SET_MODE_FILTER, SECCOMP_FILTER_FLAG_NEW_LISTENER, &filter),
      kNoFilter)));
  ioctl(listener_.number(), kSetListenerFlags, kWakeOnSameCore);
}

std::optional<std::string> CallFilter::obstacle() {
  try {
    const CallFilter filter =
        std::async(std::launch::async, [] { return CallFilter(std::span<const int>()); }).get();
    // Linux 5.0 to 5.4 has listeners, but none that can let a call go on. It refuses the flag
    // before it looks for the call, of which there is none here.
    seccomp_notif_resp go_on{0, 0, 0, SECCOMP_USER_NOTIF_FLAG_CONTINUE};
    if (ioctl(filter.listener_.number(), SECCOMP_IOCTL_NOTIF_SEND, &go_on) != 0 &&
        errno != ENOENT) {
      return kNoFilter;
    }
  } catch (const std::system_error& error) {
    return error.what();
  }
  return std::nullopt;
}

std::optional<seccomp_notif> CallFilter::take() const {
  seccomp_notif call{};
  if (ioctl(listener_.number(), SECCOMP_IOCTL_NOTIF_RECV, &call) != 0) return std::nullopt;
  if (call.data.arch != kArchitecture) call.data.nr = native_call(call.data.nr);
  return call;
}

std::optional<seccomp_notif> CallFilter::next(const Descriptor& finished) const {
  std::array<pollfd, 2> watches{{{listener_.number(), POLLIN, 0}, {finished.number(), POLLIN, 0}}};
  while (watches[1].revents == 0) {
    if (poll(watches.data(), watches.size(), -1) <= 0 || (watches[0].revents & POLLIN) == 0) {
      continue;
    }
    if (const auto call = take()) return call;
  }
  return std::nullopt;
}

// It fails only if the caller has gone.
void CallFilter::answer(const seccomp_notif& call, int error) const {
  seccomp_notif_resp response{call.id, 0, -error, 0};
  if (error == 0) response.flags = SECCOMP_USER_NOTIF_FLAG_CONTINUE;
  ioctl(listener_.number(), SECCOMP_IOCTL_NOTIF_SEND, &response);
}

}  // namespace host

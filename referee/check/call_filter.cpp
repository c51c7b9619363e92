#include "referee/check/call_filter.h"

#include <linux/audit.h>
#include <linux/filter.h>
#include <poll.h>
#include <sys/ioctl.h>
#include <sys/prctl.h>
#include <sys/syscall.h>

#include <cstddef>
#include <future>
#include <vector>

namespace check {
namespace {

#if defined(__x86_64__)
constexpr std::uint32_t kArchitecture = AUDIT_ARCH_X86_64;
#elif defined(__aarch64__)
constexpr std::uint32_t kArchitecture = AUDIT_ARCH_AARCH64;
#else
constexpr std::uint32_t kArchitecture = 0;
#endif

constexpr const char* kNoFilter = "watching needs seccomp as in Linux 5.5, on x86-64 or 64-bit Arm";

std::vector<sock_filter> filter_program(std::span<const int> calls) {
  const sock_filter allow{BPF_RET | BPF_K, 0, 0, SECCOMP_RET_ALLOW};
  std::vector<sock_filter> program{{BPF_LD | BPF_W | BPF_ABS, 0, 0, offsetof(seccomp_data, arch)},
                                   {BPF_JMP | BPF_JEQ | BPF_K, 1, 0, kArchitecture},
                                   allow,
                                   {BPF_LD | BPF_W | BPF_ABS, 0, 0, offsetof(seccomp_data, nr)}};
  const auto rule = [&](std::uint32_t call, std::uint32_t action) {
    program.push_back({BPF_JMP | BPF_JEQ | BPF_K, 0, 1, call});
    program.push_back({BPF_RET | BPF_K, 0, 0, action});
  };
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
  host::checked(prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0), kNoFilter);
  listener_ = host::Descriptor(static_cast<int>(host::checked(
      syscall(SYS_seccomp, SECCOMP_SET_MODE_FILTER, SECCOMP_FILTER_FLAG_NEW_LISTENER, &filter),
      kNoFilter)));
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

std::optional<seccomp_notif> CallFilter::next(const host::Descriptor& finished) const {
  std::array<pollfd, 2> watches{{{listener_.number(), POLLIN, 0}, {finished.number(), POLLIN, 0}}};
  while (watches[1].revents == 0) {
    if (poll(watches.data(), watches.size(), -1) <= 0 || (watches[0].revents & POLLIN) == 0) {
      continue;
    }
    seccomp_notif call{};
    if (ioctl(listener_.number(), SECCOMP_IOCTL_NOTIF_RECV, &call) == 0) return call;
  }
  return std::nullopt;
}

// It fails only if the caller has gone.
void CallFilter::answer(const seccomp_notif& call, int error) const {
  seccomp_notif_resp response{call.id, 0, -error, 0};
  if (error == 0) response.flags = SECCOMP_USER_NOTIF_FLAG_CONTINUE;
  ioctl(listener_.number(), SECCOMP_IOCTL_NOTIF_SEND, &response);
}

}  // namespace check

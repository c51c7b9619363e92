// withhold WHAT... -- COMMAND...: runs the command as on a system that lacks each WHAT.
#include <grp.h>
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <cerrno>
#include <cstddef>
#include <cstdio>
#include <map>
#include <string>
#include <vector>

int main(int argc, char** argv) {
  struct Refusal {
    std::uint32_t call;
    std::uint32_t error;
  };
  const std::map<std::string, std::vector<Refusal>> refusals{
      {"root", {}},
      {"namespaces", {{SYS_unshare, EPERM}, {SYS_mount, EPERM}}},  // As Docker does.
      {"mounts", {{SYS_mount, EACCES}}},                           // As Ubuntu 24.04 does.
      {"landlock", {{SYS_landlock_create_ruleset, ENOSYS}}},
      {"seccomp", {{SYS_seccomp, EINVAL}}},
      {"close_range", {{SYS_close_range, ENOSYS}}},
      {"pidfd_open", {{SYS_pidfd_open, ENOSYS}}}};
  constexpr uid_t kNobody = 65534;

  std::vector<sock_filter> program{{BPF_LD | BPF_W | BPF_ABS, 0, 0, offsetof(seccomp_data, nr)}};
  int next = 1;
  bool is_ready = true;
  for (; next < argc && refusals.contains(argv[next]); ++next) {
    for (const Refusal& refusal : refusals.find(argv[next])->second) {
      program.push_back({BPF_JMP | BPF_JEQ | BPF_K, 0, 1, refusal.call});
      program.push_back({BPF_RET | BPF_K, 0, 0, SECCOMP_RET_ERRNO | refusal.error});
    }
    if (argv[next] == std::string("root") && geteuid() == 0) {
      is_ready = setgroups(0, nullptr) == 0 && setgid(kNobody) == 0 && setuid(kNobody) == 0;
    }
  }
  program.push_back({BPF_RET | BPF_K, 0, 0, SECCOMP_RET_ALLOW});
  const sock_fprog filter{static_cast<unsigned short>(program.size()), program.data()};
  if (is_ready && next + 1 < argc && prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) == 0 &&
      prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &filter) == 0) {
    execvp(argv[next + 1], &argv[next + 1]);
  }
  std::perror("withhold");
  return 125;
}

#include "referee/check/creating_calls.h"

#include <linux/audit.h>
#include <linux/filter.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <sys/un.h>

#include <sys/socket.h>
#include <algorithm>
#include <climits>
#include <cstddef>
#include <cstring>
#include <vector>

namespace check {
namespace {

namespace fs = std::filesystem;

#if defined(__x86_64__)
constexpr std::uint32_t kArchitecture = AUDIT_ARCH_X86_64;
#elif defined(__aarch64__)
constexpr std::uint32_t kArchitecture = AUDIT_ARCH_AARCH64;
#else
constexpr std::uint32_t kArchitecture = 0;
#endif

constexpr std::uint32_t kCreatingFlags = O_CREAT | (O_TMPFILE & ~O_DIRECTORY);
constexpr int kNone = -1;

// A call, and which of its arguments is what.
struct CreatingCall {
  int number;
  int path;
  int folder = kNone;  // A descriptor that a relative path starts from.
  int flags = kNone;   // If it has open()'s flags, it creates only with some.
};

constexpr std::array kCreatingCalls{
#ifdef SYS_open
    CreatingCall{SYS_open, 0, kNone, 1},
    CreatingCall{SYS_creat, 0},
    CreatingCall{SYS_mkdir, 0},
    CreatingCall{SYS_mknod, 0},
    CreatingCall{SYS_link, 1},
    CreatingCall{SYS_symlink, 1},
    CreatingCall{SYS_rename, 1},
#endif
    CreatingCall{SYS_openat, 1, 0, 2},
    CreatingCall{SYS_openat2, 1, 0},
    CreatingCall{SYS_mkdirat, 1, 0},
    CreatingCall{SYS_mknodat, 1, 0},
    CreatingCall{SYS_linkat, 3, 2},
    CreatingCall{SYS_symlinkat, 2, 1},
    CreatingCall{SYS_renameat, 3, 2},
    CreatingCall{SYS_renameat2, 3, 2},
    CreatingCall{SYS_bind, 1}};

std::vector<sock_filter> filter_program() {
  const auto load = [](std::size_t offset) -> sock_filter {
    return {BPF_LD | BPF_W | BPF_ABS, 0, 0, static_cast<std::uint32_t>(offset)};
  };
  const auto skip_unless = [](int test, std::uint32_t value, std::uint8_t count) -> sock_filter {
    return {static_cast<std::uint16_t>(BPF_JMP | test | BPF_K), 0, count, value};
  };
  const sock_filter report{BPF_RET | BPF_K, 0, 0, SECCOMP_RET_USER_NOTIF};
  const sock_filter allow{BPF_RET | BPF_K, 0, 0, SECCOMP_RET_ALLOW};

  std::vector<sock_filter> program{load(offsetof(seccomp_data, arch)),
                                   {BPF_JMP | BPF_JEQ | BPF_K, 1, 0, kArchitecture},
                                   allow,
                                   load(offsetof(seccomp_data, nr))};
  for (const CreatingCall& call : kCreatingCalls) {
    if (call.flags == kNone) {
      program.insert(program.end(), {skip_unless(BPF_JEQ, call.number, 1), report});
    } else {
      program.insert(program.end(),
                     {skip_unless(BPF_JEQ, call.number, 4),
                      load(offsetof(seccomp_data, args) + call.flags * sizeof(std::uint64_t)),
                      skip_unless(BPF_JSET, kCreatingFlags, 1), report, allow});
    }
  }
  program.push_back(allow);
  return program;
}

// What cannot be read stays zero.
template <class Value>
Value peek(const fs::path& process, std::uint64_t address) {
  const host::Descriptor memory(open((process / "mem").c_str(), O_RDONLY | O_CLOEXEC));
  Value value{};
  std::ignore = pread(memory.number(), &value, sizeof value, static_cast<off_t>(address));
  return value;
}

std::optional<std::string> name_in(const seccomp_data& data, const CreatingCall& call,
                                   const fs::path& process) {
  if (call.number == SYS_bind) {
    const auto address = peek<sockaddr_un>(process, data.args[call.path]);
    if (address.sun_family != AF_UNIX || address.sun_path[0] == '\0') return std::nullopt;
    return std::string(address.sun_path, strnlen(address.sun_path, sizeof address.sun_path));
  }
  if (call.number == SYS_openat2 &&
      (peek<std::uint64_t>(process, data.args[2]) & kCreatingFlags) == 0) {
    return std::nullopt;
  }
  const auto name = peek<std::array<char, PATH_MAX>>(process, data.args[call.path]);
  return std::string(name.data(), strnlen(name.data(), name.size()));
}

// Shells open these with O_CREAT, as they do any target of a redirection.
bool is_device_or_own_stream(const fs::path& path) {
  std::error_code ignored;
  return fs::is_character_file(path, ignored) || path == "/dev/stdout" || path == "/dev/stderr" ||
         path.parent_path() == "/dev/fd" || path.parent_path() == "/proc/self/fd";
}

}  // namespace

host::Descriptor report_creating_calls() {
  constexpr const char* kWhat = "this system cannot report calls with seccomp";
  if (kArchitecture == 0) throw std::system_error(ENOSYS, std::generic_category(), kWhat);
  std::vector<sock_filter> program = filter_program();
  const sock_fprog filter{static_cast<unsigned short>(program.size()), program.data()};
  host::checked(prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0), kWhat);
  return host::Descriptor(static_cast<int>(host::checked(
      syscall(SYS_seccomp, SECCOMP_SET_MODE_FILTER, SECCOMP_FILTER_FLAG_NEW_LISTENER, &filter),
      kWhat)));
}

std::optional<fs::path> path_created_by(const seccomp_notif& call) {
  const CreatingCall& kind =
      *std::find_if(kCreatingCalls.begin(), kCreatingCalls.end(),
                    [&](const CreatingCall& each) { return each.number == call.data.nr; });
  const fs::path process = "/proc/" + std::to_string(call.pid);
  const auto name = name_in(call.data, kind, process);
  if (!name) return std::nullopt;
  if (name->empty()) return "(a path that could not be read)";

  const int folder =
      kind.folder == kNone ? AT_FDCWD : static_cast<int>(call.data.args[kind.folder]);
  std::error_code ignored;
  const fs::path start = fs::read_symlink(
      process / (folder == AT_FDCWD ? "cwd" : "fd/" + std::to_string(folder)), ignored);
  fs::path path = (start / *name).lexically_normal();
  if (is_device_or_own_stream(path)) return std::nullopt;
  return path;
}

}  // namespace check

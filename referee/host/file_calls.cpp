#include "referee/host/file_calls.h"

#include <fcntl.h>
#include <sys/ipc.h>
#include <sys/socket.h>
#include <sys/syscall.h>
#include <sys/uio.h>
#include <sys/un.h>

#include <algorithm>
#include <bit>
#include <climits>
#include <cstring>

#include "referee/host/real_path.h"

namespace host {
namespace {

namespace fs = std::filesystem;

constexpr int kNone = -1;
constexpr int kChangeMode = 452;  // fchmodat2, which is newer than Debian 12.

enum class Effect { Open, Rewrite, Create, Bind, Run, Change, Remove, Rename, Queue, Keyed };

// Which arguments of a call hold a path, and the descriptor that it starts from if it is relative.
struct PathArguments {
  int name = kNone;
  int folder = kNone;
};

struct FileCall {
  int number;
  Effect effect;
  PathArguments path;
  int flags = kNone;
  PathArguments source{};
};

constexpr std::array kFileCalls{
#ifdef SYS_open
    FileCall{SYS_open, Effect::Open, {0}, 1},
    FileCall{SYS_creat, Effect::Rewrite, {0}},
    FileCall{SYS_mkdir, Effect::Create, {0}},
    FileCall{SYS_mknod, Effect::Create, {0}},
    FileCall{SYS_link, Effect::Create, {1}},
    FileCall{SYS_symlink, Effect::Create, {1}},
    FileCall{SYS_rename, Effect::Rename, {1}, kNone, {0}},
    FileCall{SYS_unlink, Effect::Remove, {0}},
    FileCall{SYS_rmdir, Effect::Remove, {0}},
    FileCall{SYS_chmod, Effect::Change, {0}},
#endif
    FileCall{SYS_openat, Effect::Open, {1, 0}, 2},
    FileCall{SYS_openat2, Effect::Open, {1, 0}, 2},
    FileCall{SYS_mkdirat, Effect::Create, {1, 0}},
    FileCall{SYS_mknodat, Effect::Create, {1, 0}},
    FileCall{SYS_linkat, Effect::Create, {3, 2}},
    FileCall{SYS_symlinkat, Effect::Create, {2, 1}},
    FileCall{SYS_renameat, Effect::Rename, {3, 2}, kNone, {1, 0}},
    FileCall{SYS_renameat2, Effect::Rename, {3, 2}, kNone, {1, 0}},
    FileCall{SYS_unlinkat, Effect::Remove, {1, 0}},
    FileCall{SYS_truncate, Effect::Change, {0}},
    FileCall{SYS_fchmodat, Effect::Change, {1, 0}},
    FileCall{kChangeMode, Effect::Change, {1, 0}},
    FileCall{SYS_utimensat, Effect::Change, {1, 0}},
    FileCall{SYS_execve, Effect::Run, {0}},
    FileCall{SYS_execveat, Effect::Run, {1, 0}},
    FileCall{SYS_bind, Effect::Bind, {1}},
    FileCall{SYS_mq_open, Effect::Queue, {0}, 1},
    FileCall{SYS_shmget, Effect::Keyed, {}, 2},
    FileCall{SYS_semget, Effect::Keyed, {}, 2},
    FileCall{SYS_msgget, Effect::Keyed, {}, 1}};

// Shells open /dev/null and /dev/stderr with O_CREAT, as they do any target of a redirection. A
// process's own streams lead into /proc.
bool is_no_file(const fs::path& path) {
  std::error_code ignored;
  return path.native().starts_with("/proc/") || path.native().starts_with("/sys/") ||
         fs::is_character_file(fs::symlink_status(path, ignored));
}

class WaitingCall {
 public:
  explicit WaitingCall(const seccomp_notif& call)
      : data_(call.data),
        kind_(*std::find_if(kFileCalls.begin(), kFileCalls.end(),
                            [&](const FileCall& each) { return each.number == call.data.nr; })),
        caller_(static_cast<pid_t>(call.pid)) {}

  [[nodiscard]] FileUse use() const {
    switch (kind_.effect) {
      case Effect::Open:
        return opening(flags());
      case Effect::Rewrite:
        return opening(O_CREAT | O_WRONLY);
      case Effect::Run:
        return opening(O_RDONLY);
      case Effect::Change:
        return opening(O_WRONLY);
      case Effect::Create:
        return {.created = path(kind_.path), .creates_unknown = is_unreadable()};
      case Effect::Bind:
        return binding();
      case Effect::Remove:
        return {.removed = path(kind_.path)};
      case Effect::Rename:
        return {.created = path(kind_.path),
                .removed = path(kind_.source),
                .creates_unknown = is_unreadable()};
      case Effect::Queue:
        if ((flags() & O_CREAT) == 0) return {};
        return {.object = KernelObject{kind_.number, text(kind_.path.name)}};
      case Effect::Keyed:
        break;
    }
    const auto key = static_cast<key_t>(data_.args[0]);
    if ((flags() & IPC_CREAT) == 0 || key == IPC_PRIVATE) return {};
    return {.object = KernelObject{kind_.number, {}, key}};
  }

 private:
  // Returns how many bytes could be read.
  ssize_t peek(int argument, void* bytes, std::size_t size) const {
    const iovec here{bytes, size};
    const iovec there{std::bit_cast<void*>(static_cast<std::uintptr_t>(data_.args[argument])),
                      size};
    return process_vm_readv(caller_, &here, 1, &there, 1, 0);
  }

  // What cannot be read stays zero.
  template <class Value>
  [[nodiscard]] Value peek(int argument) const {
    Value value{};
    peek(argument, &value, sizeof value);
    return value;
  }

  [[nodiscard]] bool is_unreadable() const {
    char first = 0;
    return peek(kind_.path.name, &first, 1) < 0 && errno != EFAULT;
  }

  // Most paths are short, and reading less is quicker.
  [[nodiscard]] std::string text(int argument) const {
    const auto start = peek<std::array<char, 128>>(argument);
    if (strnlen(start.data(), start.size()) < start.size()) return start.data();
    const auto name = peek<std::array<char, PATH_MAX>>(argument);
    return {name.data(), strnlen(name.data(), name.size())};
  }

  [[nodiscard]] std::uint64_t flags() const {
    return kind_.number == SYS_openat2 ? peek<std::uint64_t>(kind_.flags) : data_.args[kind_.flags];
  }

  [[nodiscard]] fs::path absolute(const std::string& name, int folder_argument) const {
    if (name.empty() || name.front() == '/') return name;
    const int folder =
        folder_argument == kNone ? AT_FDCWD : static_cast<int>(data_.args[folder_argument]);
    std::error_code error;
    const fs::path start =
        fs::read_symlink("/proc/" + std::to_string(caller_) +
                             (folder == AT_FDCWD ? "/cwd" : "/fd/" + std::to_string(folder)),
                         error);
    const fs::path whole = start / name;
    return whole.is_absolute() ? whole : fs::path();
  }

  [[nodiscard]] fs::path file_at(fs::path path, bool through_link) const {
    if (path.empty()) return path;
    if (!path.has_filename()) path = path.parent_path();
    path = through_link || path.filename() == "." || path.filename() == ".."
               ? real_path(path, caller_)
               : real_path(path.parent_path(), caller_) / path.filename();
    return is_no_file(path) ? fs::path() : path;
  }

  [[nodiscard]] fs::path path(PathArguments where, bool through_link = false) const {
    return file_at(absolute(text(where.name), where.folder), through_link);
  }

  [[nodiscard]] FileUse opening(std::uint64_t flags) const {
    const bool creates = (flags & O_CREAT) != 0 || (flags & O_TMPFILE) == O_TMPFILE;
    if (!creates && (flags & (O_ACCMODE | O_TRUNC)) == O_RDONLY) {
      return {.read = absolute(text(kind_.path.name), kind_.path.folder)};
    }
    fs::path file = path(kind_.path, true);
    if ((flags & O_TMPFILE) == O_TMPFILE && !file.empty()) file /= "(a file with no name)";
    const bool reads = (flags & (O_ACCMODE | O_TRUNC)) == O_RDWR;
    return {.read = reads ? file : fs::path(),
            .written = file,
            .created = creates ? file : fs::path(),
            .creates_unknown = creates && is_unreadable()};
  }

  [[nodiscard]] FileUse binding() const {
    const auto address = peek<sockaddr_un>(kind_.path.name);
    const std::size_t size = data_.args[2] & UINT_MAX;
    if (address.sun_family != AF_UNIX || size <= offsetof(sockaddr_un, sun_path)) return {};
    const std::size_t most = std::min(size, sizeof address) - offsetof(sockaddr_un, sun_path);
    const std::string name(address.sun_path, strnlen(address.sun_path, most));
    return {.created = file_at(absolute(name, kNone), false)};
  }

  const seccomp_data& data_;
  const FileCall& kind_;
  pid_t caller_;
};

}  // namespace

std::vector<int> file_calls() {
  std::vector<int> numbers(kFileCalls.size());
  std::transform(kFileCalls.begin(), kFileCalls.end(), numbers.begin(),
                 [](const FileCall& call) { return call.number; });
  return numbers;
}

FileUse use_in(const seccomp_notif& call) { return WaitingCall(call).use(); }

}  // namespace host

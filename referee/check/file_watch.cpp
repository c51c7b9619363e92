#include "referee/check/file_watch.h"

#include <sys/syscall.h>

#include <algorithm>
#include <future>

#include "base/text.h"
#include "referee/check/undo_log.h"
#include "referee/host/call_filter.h"
#include "referee/host/file_calls.h"
#include "referee/host/watchdog.h"
#include "referee/isolation/runtime_caches.h"

namespace check {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t kMostPaths = 1000;

// What to say of a runtime's own cache. Empty for any other file.
std::string_view advice_on_cache(const fs::path& path) {
  if (isolation::is_python_cache(path.native())) {
    return "Python's own cache; python3 -B or PYTHONDONTWRITEBYTECODE=1 stops it";
  }
  if (isolation::is_java_cache(path.native())) {
    return "Java's own performance data; java -XX:-UsePerfData stops it";
  }
  return {};
}

// Python 2 writes it beside its source.
bool is_bytecode(const fs::path& path) {
  return isolation::is_python_cache(path.native()) || path.extension() == ".pyc";
}

// Whether Python's own library has its caches says nothing about a player.
bool is_installed_bytecode(const fs::path& path) {
  const auto has = [&](const char* part) { return path.native().find(part) != std::string::npos; };
  return is_bytecode(path) &&
         (has("/lib/python") || has("/lib64/python") || has("/lib/pypy") || has("-packages/"));
}

// Python would not try to write it again, as it does in the fresh copy that a grader unpacks.
bool is_left_over_bytecode(fs::path path) {
  if (path.extension() != ".pyc" || is_installed_bytecode(path)) return false;
  std::error_code ignored;
  return isolation::is_python_cache(path.native()) ||
         fs::exists(path.replace_extension(".py"), ignored);
}

class FileWatch {
 public:
  explicit FileWatch(const std::vector<fs::path>& folders) : folders_(folders) {}

  // The error that the call is to fail with, or 0.
  [[nodiscard]] int judge(const host::FileUse& use) {
    if (is_left_over_bytecode(use.read)) return ENOENT;
    if (use.creates_unknown) count("a file whose path could not be read");
    if (use.object) {
      count(use.object->describe());
      undo_.note_creation(*use.object);
    }
    if (!use.created.empty()) count_file(use.created);
    // Python does without, and other checks of the same folder then meet nothing half made.
    if (is_bytecode(use.created)) return EACCES;
    if (!use.removed.empty()) {
      if (use.created.empty()) return undo_.note_change(use.removed) ? 0 : EACCES;
      // As between two disks, where a program copies and removes instead.
      return undo_.note_rename(use.removed, use.created) ? 0 : EXDEV;
    }
    if (!use.created.empty()) undo_.note_creation(use.created);
    return !is_own_file(use.written) || undo_.note_change(use.written) ? 0 : EACCES;
  }

  // As judge(), where no change may be made. Nothing if it cannot be judged so.
  [[nodiscard]] std::optional<int> judge_in_company(const host::FileUse& use) {
    if (use.object) return std::nullopt;
    const fs::path& changed = !use.created.empty()   ? use.created
                              : !use.removed.empty() ? use.removed
                                                     : use.written;
    if (changed.empty()) return use.creates_unknown ? std::nullopt : std::optional(judge(use));
    // A runtime does without its cache.
    if (!is_bytecode(use.created) && advice_on_cache(changed).empty()) return std::nullopt;
    if (!use.created.empty()) count_file(use.created);
    return EACCES;
  }

  [[nodiscard]] const Creations& creations() const { return creations_; }

 private:
  // Java also opens the performance data of other running programs.
  [[nodiscard]] bool is_own_file(const fs::path& path) const {
    std::error_code ignored;
    return fs::is_regular_file(path, ignored) && advice_on_cache(path).empty() &&
           std::any_of(folders_.begin(), folders_.end(), [&](const fs::path& folder) {
             return path.native().starts_with((folder / "").native());
           });
  }

  void count(const std::string& what) {
    if (creations_.own.size() < kMostPaths) creations_.own.insert(base::printable(what));
  }

  // A cache counts once, by its folder: the names in it change from run to run.
  void count_file(const fs::path& path) {
    if (is_installed_bytecode(path)) return;
    const std::string_view advice = advice_on_cache(path);
    if (advice.empty()) return count(path);
    if (creations_.caches.size() == kMostPaths) return;
    const std::string_view folder = isolation::cache_folder_of(path.native());
    creations_.caches.insert(base::printable(folder) + "\nthat is " + std::string(advice));
  }

  const std::vector<fs::path>& folders_;
  Creations creations_;
  UndoLog undo_;
};

// `judge` gives the error that a call of a program's is to fail with, or 0.
void watch_calls(const std::vector<int>& calls, const std::function<void()>& play,
                 const std::function<int(const seccomp_notif&)>& judge) {
  const host::WatchedGroup starts_the_watchdog;  // Which must not inherit the filter.
  host::Pipe finished;
  pid_t own_thread = 0;
  std::packaged_task<host::CallFilter()> bind([&] {
    own_thread = gettid();
    return host::CallFilter(calls);
  });
  std::future<host::CallFilter> bound = bind.get_future();
  std::promise<void> listening;
  // A filter belongs to one thread and its children, so this one stays free to answer for them.
  std::future<void> game =
      std::async(std::launch::async, [&, ready = listening.get_future()]() mutable {
        const host::Descriptor running = std::move(finished.writer);
        bind();
        ready.get();
        play();
      });
  {
    // If anything here throws, these two go first, and the other thread is not left waiting.
    std::promise<void> go = std::move(listening);
    const host::CallFilter filter = bound.get();
    go.set_value();
    while (const auto call = filter.next(finished.reader)) {
      const bool is_own = static_cast<pid_t>(call->pid) == own_thread;
      filter.answer(*call, is_own ? 0 : judge(*call));
    }
  }
  game.get();
}

}  // namespace

Creations watch_files(const std::vector<fs::path>& folders, const std::function<void()>& play) {
  FileWatch watch(folders);
  watch_calls(host::file_calls(), play,
              [&](const seccomp_notif& call) { return watch.judge(host::use_in(call)); });
  return watch.creations();
}

Creations watch_files_in_company(const std::function<void()>& play,
                                 const std::function<void()>& on_conflict) {
  const std::vector<fs::path> no_folders;
  FileWatch watch(no_folders);
  std::vector<int> calls = host::file_calls();
  calls.push_back(SYS_flock);
  watch_calls(calls, play, [&](const seccomp_notif& call) {
    // A lock or an address has one holder.
    const bool holds = call.data.nr == SYS_flock || call.data.nr == SYS_bind;
    const auto error = holds ? std::nullopt : watch.judge_in_company(host::use_in(call));
    if (!error) on_conflict();
    return error.value_or(EACCES);
  });
  return watch.creations();
}

}  // namespace check

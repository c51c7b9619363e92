#include "referee/isolation/family.h"

#include <sys/resource.h>

#include <algorithm>
#include <csignal>
#include <cstring>
#include <ctime>
#include <filesystem>
#include <sstream>

#include "referee/host/descriptor.h"

namespace isolation {
namespace {

std::vector<pid_t> threads_of(pid_t process) {
  std::vector<pid_t> threads;
  std::error_code gone;
  for (std::filesystem::directory_iterator
           entry("/proc/" + std::to_string(process) + "/task", gone),
       end;
       entry != end; entry.increment(gone)) {
    threads.push_back(std::stoi(entry->path().filename()));
  }
  return threads;
}

std::string children_file(pid_t thread) { return "task/" + std::to_string(thread) + "/children"; }

std::vector<pid_t> children_of(const Relative& parent) {
  std::vector<pid_t> children;
  for (const pid_t thread : parent.threads) {
    std::istringstream list(proc_file(parent.id, children_file(thread)));
    for (pid_t child = 0; list >> child;) children.push_back(child);
  }
  return children;
}

// Its own, and that of the children that it has waited for. /proc rounds down to ticks, in which
// many processes could hide much, so its own is read from its clock.
std::chrono::nanoseconds core_time_of(pid_t process) {
  timespec own{};
  if (clockid_t clock{}; clock_getcpuclockid(process, &clock) == 0) clock_gettime(clock, &own);
  const std::string status = proc_file(process, "stat");
  std::istringstream fields(status.substr(status.rfind(')') + 1));
  std::string skipped;
  for (int field = 3; field < 16; ++field) fields >> skipped;
  std::int64_t ticks = 0;
  for (std::int64_t field = 16, more = 0; field <= 17 && fields >> more; ++field) ticks += more;
  return std::chrono::seconds(own.tv_sec) + std::chrono::nanoseconds(own.tv_nsec) +
         std::chrono::nanoseconds(std::chrono::seconds(ticks)) / sysconf(_SC_CLK_TCK);
}

}  // namespace

bool can_list_family() { return std::filesystem::exists("/proc/self/" + children_file(getpid())); }

std::vector<Relative> family(std::size_t most_threads, pid_t starter) {
  std::vector<Relative> found{
      {getpid(), starter == 0 ? threads_of(getpid()) : std::vector{starter}}};
  std::size_t threads = 0;
  for (std::size_t next = 0; next < found.size() && threads <= most_threads; ++next) {
    for (const pid_t child : children_of(found[next])) {
      found.push_back({child, threads_of(child)});
      threads += found.back().threads.size();
      if (threads > most_threads) break;
    }
  }
  found.erase(found.begin());
  return found;
}

bool is_of_family(pid_t thread) {
  while (thread > 1) {
    thread = static_cast<pid_t>(number_after(proc_file(thread, "status"), "\nPPid:"));
    if (thread == getpid()) return true;
  }
  return false;
}

bool is_ready(pid_t process, pid_t thread) {
  const std::string status = proc_file(process, "task/" + std::to_string(thread) + "/stat");
  const std::size_t name_end = status.rfind(") ");
  return name_end != status.npos && status[name_end + 2] == 'R';
}

std::chrono::nanoseconds core_time(const std::vector<Relative>& relatives) {
  rusage ended{};
  getrusage(RUSAGE_CHILDREN, &ended);
  std::chrono::nanoseconds time =
      std::chrono::seconds(ended.ru_utime.tv_sec + ended.ru_stime.tv_sec) +
      std::chrono::microseconds(ended.ru_utime.tv_usec + ended.ru_stime.tv_usec);
  for (const Relative& relative : relatives) time += core_time_of(relative.id);
  return time;
}

CoreUse core_use(std::size_t most_threads, pid_t starter) {
  CoreUse use{starter == 0 ? core_time({}) : std::chrono::nanoseconds()};
  for (const Relative& relative : family(most_threads, starter)) {
    use.time += core_time_of(relative.id);
    for (const pid_t thread : relative.threads) use.wants_a_core |= is_ready(relative.id, thread);
  }
  return use;
}

void signal_family(int signal) {
  // The first process of a namespace reaches all the others, and no more, with one call.
  if (getpid() == 1) {
    kill(-1, signal);
    return;
  }
  // Each is signalled as soon as it is known, since it may be forking.
  std::vector<pid_t> found{getpid()};
  for (std::size_t next = 0; next < found.size(); ++next) {
    for (const pid_t child : children_of({found[next], threads_of(found[next])})) {
      kill(child, signal);
      found.push_back(child);
    }
  }
}

std::string proc_file(pid_t process, const std::string& name) {
  const std::string path = "/proc/" + std::to_string(process) + "/" + name;
  const host::Descriptor file(open(path.c_str(), O_RDONLY | O_CLOEXEC));
  std::string text;
  std::array<char, 4096> block{};
  for (ssize_t count = 0; (count = read(file.number(), block.data(), block.size())) > 0;) {
    text.append(block.data(), count);
  }
  return text;
}

std::int64_t number_after(const std::string& text, const char* label) {
  const std::size_t at = text.find(label);
  return at == text.npos ? 0 : std::strtoll(&text[at + std::strlen(label)], nullptr, 10);
}

}  // namespace isolation

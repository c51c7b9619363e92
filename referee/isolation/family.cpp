#include "referee/isolation/family.h"

#include <algorithm>
#include <csignal>
#include <cstring>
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

}  // namespace

bool can_list_family() { return std::filesystem::exists("/proc/self/" + children_file(getpid())); }

std::vector<Relative> family(std::size_t most_threads) {
  std::vector<Relative> found{{getpid(), threads_of(getpid())}};
  std::size_t threads = 0;
  for (std::size_t next = 0; next < found.size(); ++next) {
    const Relative parent = found[next];
    for (const pid_t thread : parent.threads) {
      std::istringstream children(proc_file(parent.id, children_file(thread)));
      for (pid_t child = 0; threads <= most_threads && children >> child;) {
        found.push_back({child, threads_of(child)});
        threads += found.back().threads.size();
      }
    }
    if (threads > most_threads) break;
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

void signal_family(int signal) {
  for (const Relative& relative : family()) kill(relative.id, signal);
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

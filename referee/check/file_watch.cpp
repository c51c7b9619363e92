#include "referee/check/file_watch.h"

#include <poll.h>
#include <sys/ioctl.h>

#include <future>
#include <map>
#include <set>

#include "referee/check/creating_calls.h"
#include "replays/text.h"

namespace check {
namespace {

constexpr std::size_t kMostPaths = 1000;

struct Cache {
  std::string_view mark;
  std::string_view advice;
};

// What a language makes by itself, without the player's author having asked.
constexpr std::array kCaches{
    Cache{"/__pycache__", "Python's own cache; python3 -B or PYTHONDONTWRITEBYTECODE=1 stops it"},
    Cache{"/hsperfdata_", "Java's own performance data; java -XX:-UsePerfData stops it"}};

// Notes each call and lets it go on, until the pipe `finished` ends.
std::set<std::string> collect_paths(const host::Descriptor& listener,
                                    const host::Descriptor& finished) {
  std::set<std::string> paths;
  std::array<pollfd, 2> watches{{{listener.number(), POLLIN, 0}, {finished.number(), POLLIN, 0}}};
  while (watches[1].revents == 0) {
    if (poll(watches.data(), watches.size(), -1) <= 0 || (watches[0].revents & POLLIN) == 0) {
      continue;
    }
    seccomp_notif call{};
    if (ioctl(listener.number(), SECCOMP_IOCTL_NOTIF_RECV, &call) != 0) continue;
    if (const auto path = path_created_by(call); path && paths.size() < kMostPaths) {
      paths.insert(*path);
    }
    seccomp_notif_resp go_on{call.id, 0, 0, SECCOMP_USER_NOTIF_FLAG_CONTINUE};
    ioctl(listener.number(), SECCOMP_IOCTL_NOTIF_SEND, &go_on);
  }
  return paths;
}

// The player's own files come first, and then one path for each cache.
void mark_files(Checklist& checklist, const std::set<std::string>& paths) {
  checklist.pass(kFiles);
  std::map<std::string_view, std::string> caches;
  for (const std::string& path : paths) {
    const auto* cache = std::find_if(kCaches.begin(), kCaches.end(), [&](const Cache& each) {
      return path.find(each.mark) != std::string::npos;
    });
    const std::string evidence = "it tried to create " + replays::printable(path);
    if (cache == kCaches.end()) {
      checklist.fail(kFiles, evidence);
    } else {
      caches.emplace(cache->advice, evidence);
    }
  }
  for (const auto& [advice, evidence] : caches) {
    checklist.fail(kFiles, evidence + "\nthat is " + std::string(advice));
  }
}

}  // namespace

void watch_files(Checklist& checklist, const std::function<void()>& examine) {
  host::Pipe finished;
  std::promise<host::Descriptor> listener;
  std::future<host::Descriptor> promised = listener.get_future();
  // A filter belongs to one thread and its children, so this one stays free to answer the reports.
  std::future<void> examination = std::async(std::launch::async, [&] {
    const host::Descriptor running = std::move(finished.writer);
    try {
      listener.set_value(report_creating_calls());
    } catch (const std::system_error& error) {
      checklist.excuse(kFiles, error.what());
      listener.set_value({});
    }
    examine();
  });
  const host::Descriptor reports = promised.get();
  const std::set<std::string> paths = collect_paths(reports, finished.reader);
  examination.get();
  if (reports.is_open()) mark_files(checklist, paths);
}

}  // namespace check

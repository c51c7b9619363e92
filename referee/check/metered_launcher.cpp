#include "referee/check/metered_launcher.h"

#include <poll.h>
#include <sys/epoll.h>
#include <sys/eventfd.h>

#include <csignal>
#include <fstream>

#include "player/cores.h"
#include "referee/host/child.h"
#include "referee/isolation/meter.h"

namespace check {
namespace {

// Whether more threads want a core than there are, besides the one that asks.
bool is_crowded() {
  static const int kCores = player::usable_cores();
  double average = 0;
  int ready = 0;
  std::ifstream("/proc/loadavg") >> average >> average >> average >> ready;
  return ready - 1 > kCores;
}

}  // namespace

class MeteredLauncher::Program final : public host::Launched {
 public:
  Program(MeteredLauncher& launcher, const host::Command& command, const host::Streams& streams)
      : launcher_(launcher),
        child_(children_.launch(command, streams)),
        meter_(launcher.limits_, isolation::kMostProcesses, 0) {
    for (const int source : {child_->descriptor(), has_findings_.number()}) {
      epoll_event event{EPOLLIN, {}};
      host::checked(epoll_ctl(either_.number(), EPOLL_CTL_ADD, source, &event), kFailure);
    }
    put_under_watch(this);
  }
  ~Program() override { put_under_watch(nullptr); }
  Program(const Program&) = delete;
  Program& operator=(const Program&) = delete;

  [[nodiscard]] int descriptor() const override { return either_.number(); }

  News news() override {
    if (pollfd exit{child_->descriptor(), POLLIN, 0}; poll(&exit, 1, 0) > 0) return child_->news();
    const std::lock_guard lock(launcher_.mutex_);
    eventfd_t count = 0;
    eventfd_read(has_findings_.number(), &count);
    if (findings_.exit.overrun.empty()) {
      return {std::nullopt, std::chrono::nanoseconds(std::exchange(findings_.delay_ns, 0))};
    }
    child_->finish();
    return {host::Exit{true, SIGKILL, findings_.exit.overrun}};
  }

  void set_idle(bool /*idle*/) override {}
  void finish() override { child_->finish(); }

  [[nodiscard]] auto next_look() const { return meter_.next_look(); }

  // Returns whether it is within its limits.
  bool look() {
    const std::int64_t before = findings_.delay_ns;
    meter_.look(findings_);
    findings_.delay_ns = std::max(findings_.delay_ns, before + likely_delay().count());
    const bool is_within_limits = findings_.exit.overrun.empty();
    if (findings_.delay_ns > 0 || !is_within_limits) eventfd_write(has_findings_.number(), 1);
    return is_within_limits;
  }

 private:
  static constexpr const char* kFailure = "cannot watch a player";

  // The meter misses the waits of short-lived processes, as a script has, and those for the answer
  // of the main thread, which watches the files.
  std::chrono::nanoseconds likely_delay() {
    const isolation::CoreUse use = isolation::core_use(launcher_.limits_.processes);
    const auto now = host::Clock::now();
    const auto passed = now - std::exchange(last_look_, now);
    const auto used = use.time - std::exchange(on_cores_, use.time);
    const bool waits =
        (use.wants_a_core || isolation::is_ready(getpid(), getpid())) && is_crowded();
    return waits ? passed - std::clamp(used, {}, passed) : std::chrono::nanoseconds();
  }

  void put_under_watch(Program* program) {
    const std::lock_guard lock(launcher_.mutex_);
    launcher_.program_ = program;
    launcher_.changed_.notify_one();
  }

  MeteredLauncher& launcher_;
  host::Descriptor has_findings_{host::checked(eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK), kFailure)};
  host::Descriptor either_{host::checked(epoll_create1(EPOLL_CLOEXEC), kFailure)};
  host::ChildLauncher children_;
  std::unique_ptr<host::Launched> child_;
  isolation::Meter meter_;
  isolation::Report findings_;
  host::Clock::time_point last_look_ = host::Clock::now();
  std::chrono::nanoseconds on_cores_ = isolation::core_use(0).time;
};

MeteredLauncher::MeteredLauncher(const isolation::Limits& limits)
    : limits_(limits), watcher_([this](const std::stop_token& stop) { watch(stop); }) {}

std::unique_ptr<host::Launched> MeteredLauncher::launch(const host::Command& command,
                                                        const host::Streams& streams) {
  host::Command told = command;
  told.environment.push_back("JAVA_TOOL_OPTIONS=" + java_heap_option(limits_));
  return std::make_unique<Program>(*this, told, streams);
}

void MeteredLauncher::watch(const std::stop_token& stop) {
  std::unique_lock lock(mutex_);
  while (changed_.wait(lock, stop, [&] { return program_ != nullptr; })) {
    const Program* watched = program_;
    const bool has_gone =
        changed_.wait_until(lock, stop, watched->next_look(), [&] { return program_ != watched; });
    if (!has_gone && !program_->look()) program_ = nullptr;
  }
}

std::string without_java_notice(std::string errors) {
  if (const std::size_t at = errors.find("Picked up JAVA_TOOL_OPTIONS"); at != std::string::npos) {
    errors.erase(at, std::min(errors.find('\n', at), errors.size()) + 1 - at);
  }
  return errors;
}

}  // namespace check

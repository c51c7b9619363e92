#include "referee/check/metered_launcher.h"

#include <poll.h>
#include <sys/epoll.h>
#include <sys/eventfd.h>

#include <csignal>
#include <utility>

#include "referee/host/child.h"
#include "referee/isolation/meter.h"

namespace check {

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
    meter_.look(findings_);
    const bool is_within_limits = findings_.exit.overrun.empty();
    if (findings_.delay_ns > 0 || !is_within_limits) eventfd_write(has_findings_.number(), 1);
    return is_within_limits;
  }

 private:
  static constexpr const char* kFailure = "cannot watch a player";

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

#include "referee/check/metered_launcher.h"

#include <poll.h>
#include <sys/epoll.h>
#include <sys/eventfd.h>

#include <algorithm>
#include <csignal>
#include <fstream>
#include <utility>

#include "referee/host/child.h"
#include "referee/isolation/meter.h"

namespace check {
namespace {

// Together they take one seat's memory, or half of what the machine has to spare.
isolation::Limits share_of(isolation::Limits limits, int jobs) {
  if (jobs == 1) return limits;
  std::string facts;
  std::getline(std::ifstream("/proc/meminfo"), facts, '\0');
  const std::int64_t spare_mib = isolation::number_after(facts, "MemAvailable:") >> 10;
  limits.memory_mib = static_cast<int>(
      std::clamp<std::int64_t>(spare_mib / 2 / jobs, limits.memory_mib / jobs, limits.memory_mib));
  return limits;
}

// As the kernel ends a process when memory runs out, or as a shell reports that.
bool is_killing(const host::Exit& exit) {
  constexpr int kShellsSignals = 128;
  return exit.number == (exit.by_signal ? SIGKILL : kShellsSignals + SIGKILL);
}

}  // namespace

class MeteredLauncher::Program final : public host::Launched {
 public:
  Program(MeteredLauncher& launcher, const host::Command& command, const host::Streams& streams)
      : launcher_(launcher),
        child_(children_.launch(command, streams)),
        meter_(share_of(launcher.limits_, launcher.jobs_), isolation::kMostProcesses, 0,
               launcher.has_company() ? gettid() : 0) {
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
    News news = latest();
    if (news.exit && is_killing(*news.exit)) launcher_.doubt();
    return news;
  }

  void set_idle(bool /*idle*/) override {}
  void finish() override { child_->finish(); }

  [[nodiscard]] auto next_look() const { return meter_.next_look(); }

  void look() {
    meter_.look(findings_);
    const host::Clock::time_point now = host::Clock::now();
    const host::Clock::duration passed = now - std::exchange(last_look_, now);
    if (meter_.is_busy()) launcher_.busy_time_ = launcher_.busy_time() + passed;
    if (launcher_.has_company()) {
      const std::chrono::nanoseconds delay(std::exchange(findings_.delay_ns, 0));
      launcher_.time_crowded_out_ = launcher_.time_crowded_out() + delay;
    }
    if (findings_.delay_ns > 0 || !is_within_limits()) announce();
  }

  [[nodiscard]] bool is_within_limits() const { return findings_.exit.overrun.empty(); }
  void announce() const { eventfd_write(has_findings_.number(), 1); }

 private:
  static constexpr const char* kFailure = "cannot watch a player";

  News latest() {
    if (pollfd exit{child_->descriptor(), POLLIN, 0}; poll(&exit, 1, 0) > 0) return child_->news();
    const std::lock_guard lock(launcher_.mutex_);
    eventfd_t count = 0;
    eventfd_read(has_findings_.number(), &count);
    if (is_within_limits() && !launcher_.is_doubted()) {
      return {std::nullopt, std::chrono::nanoseconds(std::exchange(findings_.delay_ns, 0))};
    }
    child_->finish();
    return {host::Exit{true, SIGKILL, findings_.exit.overrun}};
  }

  void put_under_watch(Program* program) {
    const std::lock_guard lock(launcher_.mutex_);
    launcher_.program_ = program;
    launcher_.changed_.notify_one();
    if (launcher_.is_doubted()) announce();
  }

  MeteredLauncher& launcher_;
  host::Descriptor has_findings_{host::checked(eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK), kFailure)};
  host::Descriptor either_{host::checked(epoll_create1(EPOLL_CLOEXEC), kFailure)};
  host::ChildLauncher children_;
  std::unique_ptr<host::Launched> child_;
  isolation::Meter meter_;
  isolation::Report findings_;
  host::Clock::time_point last_look_ = host::Clock::now();
};

MeteredLauncher::MeteredLauncher(const isolation::Limits& limits, int jobs)
    : limits_(limits),
      jobs_(jobs),
      watcher_([this](const std::stop_token& stop) { watch(stop); }) {}

std::unique_ptr<host::Launched> MeteredLauncher::launch(const host::Command& command,
                                                        const host::Streams& streams) {
  host::Command told = command;
  told.environment.push_back("JAVA_TOOL_OPTIONS=" + java_heap_option(limits_));
  return std::make_unique<Program>(*this, told, streams);
}

void MeteredLauncher::doubt() {
  if (!has_company()) return;
  const std::lock_guard lock(mutex_);
  is_doubted_ = true;
  if (program_ != nullptr) program_->announce();
}

isolation::CoreUse MeteredLauncher::core_use() const {
  return isolation::core_use(limits_.processes, gettid());
}

void MeteredLauncher::watch(const std::stop_token& stop) {
  std::unique_lock lock(mutex_);
  while (changed_.wait(lock, stop, [&] { return program_ != nullptr; })) {
    const Program* watched = program_;
    const bool has_gone =
        changed_.wait_until(lock, stop, watched->next_look(), [&] { return program_ != watched; });
    if (has_gone) continue;
    program_->look();
    if (!program_->is_within_limits()) program_ = nullptr;
  }
}

std::string without_java_notice(std::string errors) {
  if (const std::size_t at = errors.find("Picked up JAVA_TOOL_OPTIONS"); at != std::string::npos) {
    errors.erase(at, std::min(errors.find('\n', at), errors.size()) + 1 - at);
  }
  return errors;
}

}  // namespace check

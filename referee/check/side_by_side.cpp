#include "referee/check/side_by_side.h"

#include <spdlog/spdlog.h>

#include <algorithm>
#include <condition_variable>
#include <mutex>

#include "base/workers.h"
#include "referee/host/interrupt.h"

namespace check {
namespace {

// Once an attempt has lasted so long, a spare job starts the next, in case that is needed.
constexpr std::chrono::seconds kLongAttempt{2};
constexpr std::chrono::milliseconds kBetweenOffers{250};

class SideBySide {
 public:
  SideBySide(const std::vector<TrialPlan>& plans, int jobs, const isolation::Limits& limits)
      : jobs_(jobs), limits_(limits) {
    for (const TrialPlan& plan : plans) {
      lanes_.push_back({&plan, std::vector<Run>(plan.most_attempts)});
    }
    for (Lane& lane : lanes_) by_length_.push_back(&lane);
    std::ranges::stable_sort(by_length_, std::greater(),
                             [](const Lane* lane) { return lane->plan->length; });
  }

  std::optional<std::vector<Attempts>> play() && {
    base::Workers(jobs_).run([this](int /*worker*/) { work(); });
    if (is_spoiled()) return std::nullopt;
    std::vector<Attempts> all;
    for (Lane& lane : lanes_) {
      Attempts& attempts = all.emplace_back();
      for (std::size_t i = 0; i <= lane.due; ++i) attempts.push_back(std::move(lane.runs[i].trial));
    }
    return all;
  }

 private:
  enum class State { Waiting, Running, Unsettled, Settled, Doubted };

  struct Run {
    State state = State::Waiting;
    std::unique_ptr<Trial> trial;
    MeteredLauncher* launcher = nullptr;  // While it runs.
    host::Clock::time_point began;
  };

  struct Lane {
    const TrialPlan* plan;
    std::vector<Run> runs;
    std::size_t due = 0;  // All before this one have left the trial unsettled.

    [[nodiscard]] State state() const { return runs[due].state; }
  };

  void work() {
    std::unique_lock lock(mutex_);
    while (!is_spoiled() && count(State::Settled) < std::ssize(lanes_)) {
      if (const auto [lane, attempt] = next_run(); lane != nullptr) {
        make_attempt(*lane, attempt, lock);
        drop_needless_runs();
        changed_.notify_all();
      } else {
        changed_.wait_for(lock, kBetweenOffers);
      }
    }
  }

  [[nodiscard]] long count(State state) const {
    return std::ranges::count(lanes_, state, &Lane::state);
  }
  [[nodiscard]] bool is_spoiled() const { return host::interrupted() || count(State::Doubted) > 0; }

  // Those that are sure to be needed come first, and then those that are likeliest to be.
  [[nodiscard]] std::pair<Lane*, std::size_t> next_run() const {
    std::pair<Lane*, std::size_t> best{};
    for (Lane* lane : by_length_) {
      std::size_t next = lane->due;
      const auto may_be_followed = [](const Run& run) {
        return run.state == State::Unsettled ||
               (run.state == State::Running && host::Clock::now() - run.began > kLongAttempt);
      };
      while (next < lane->runs.size() && may_be_followed(lane->runs[next])) ++next;
      if (next == lane->runs.size() || lane->runs[next].state != State::Waiting) continue;
      if (best.first == nullptr || next - lane->due < best.second - best.first->due) {
        best = {lane, next};
      }
    }
    return best;
  }

  void make_attempt(Lane& lane, std::size_t index, std::unique_lock<std::mutex>& lock) {
    MeteredLauncher launcher(limits_, jobs_);
    Run& run = lane.runs[index];
    run = {State::Running,
           std::make_unique<Trial>(Trial{lane.plan->name, static_cast<int>(index) + 1}), &launcher,
           host::Clock::now()};
    lock.unlock();
    spdlog::debug("trial {}", lane.plan->name);
    bool settles = index + 1 == lane.runs.size();
    try {
      run.trial->creations = watch_files_in_company(
          [&] { settles |= lane.plan->play(*run.trial, launcher); }, [&] { launcher.doubt(); });
    } catch (const std::exception&) {
      launcher.doubt();  // If the cause lasts, it is thrown again when the trial runs alone.
    }
    lock.lock();
    run.launcher = nullptr;
    run.state = launcher.is_doubted() ? State::Doubted
                : settles             ? State::Settled
                                      : State::Unsettled;
    while (lane.state() == State::Unsettled) ++lane.due;
  }

  void drop_needless_runs() {
    const bool all = is_spoiled();
    for (Lane& lane : lanes_) {
      bool is_needless = all;
      for (const Run& run : lane.runs) {
        if (is_needless && run.launcher != nullptr) run.launcher->doubt();
        is_needless |= run.state == State::Settled;
      }
    }
  }

  int jobs_;
  isolation::Limits limits_;
  std::mutex mutex_;  // Guards the lanes.
  std::condition_variable changed_;
  std::vector<Lane> lanes_;
  std::vector<Lane*> by_length_;
};

}  // namespace

std::optional<std::vector<Attempts>> play_side_by_side(const std::vector<TrialPlan>& plans,
                                                       int jobs, const isolation::Limits& limits) {
  return SideBySide(plans, jobs, limits).play();
}

}  // namespace check

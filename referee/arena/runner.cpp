#include "referee/arena/runner.h"

#include <algorithm>
#include <condition_variable>
#include <deque>
#include <exception>
#include <iostream>
#include <mutex>
#include <thread>
#include <utility>

#include "referee/arena/progress.h"
#include "referee/host/interrupt.h"

namespace arena {
namespace {

// The report lists every forfeit. A few are enough to stop a run of a broken player early.
constexpr int kMostNotices = 10;

// A shutdown may end a player just before it reaches the referee, so a crash waits this long to
// count.
constexpr std::chrono::milliseconds kDoubt{500};

constexpr std::chrono::milliseconds kBetweenLooks{100};

// A decided run plays on only to finish the groups that it has begun.
bool is_due(const RunWriter& writer, GameNumber game) {
  const Plan& plan = writer.run().plan();
  if (!plan.holds(game) || writer.games().contains(game)) return false;
  if (!writer.scoreboard().decided()) return true;
  const GameNumber first = game - (game - 1) % plan.group;
  for (GameNumber mate = first; mate < first + plan.group; ++mate) {
    if (writer.games().contains(mate)) return true;
  }
  return false;
}

class Runner {
 public:
  Runner(RunWriter& writer, const PlayGame& play, const Follower& follow)
      : writer_(writer), plan_(writer.run().plan()), play_(play), follow_(follow) {}

  void run(int jobs) {
    std::vector<std::jthread> workers;
    std::unique_lock lock(mutex_);
    most_doubted_ = 2 * jobs;
    if (follow_) follow_(writer_.scoreboard());
    Progress progress(std::cerr, "games", writer_.games().size());
    for (; working_ < std::min<GameNumber>(jobs, plan_.size()); ++working_) {
      workers.emplace_back([this] { work(); });
    }
    for (bool ended = false; !ended;) {
      all_done_.wait_for(lock, kBetweenLooks, [&] { return working_ == 0 && doubted_.empty(); });
      settle_doubts();
      ended = working_ == 0 && doubted_.empty();
      const Progress::State now = state();
      const std::vector<std::string> notices = std::exchange(notices_, {});
      lock.unlock();  // A slow terminal must not hold up the games.
      for (const std::string& notice : notices) progress.note(notice);
      if (!ended) progress.show(now);
      lock.lock();
    }
    if (failure_) std::rethrow_exception(failure_);
    progress.finish(state());
  }

 private:
  struct Finished {
    Entry entry;
    std::string notice;
    std::chrono::steady_clock::time_point time = std::chrono::steady_clock::now();
  };

  [[nodiscard]] Progress::State state() const {
    const std::optional<GameNumber> guess = writer_.scoreboard().expected_games();
    const bool guessed = guess && *guess < plan_.size();
    return {.done = writer_.games().size(),
            .total = guessed ? *guess : plan_.size(),
            .total_is_guess = guessed && !writer_.scoreboard().decided(),
            .status = writer_.scoreboard().status()};
  }

  void work() {
    std::exception_ptr failure;
    try {
      while (const std::optional<GameNumber> game = take()) play_and_record(*game);
    } catch (...) {
      failure = std::current_exception();
    }
    const std::lock_guard lock(mutex_);
    if (!failure_) failure_ = std::move(failure);
    if (--working_ == 0) all_done_.notify_one();
  }

  std::optional<GameNumber> take() {
    std::unique_lock lock(mutex_);
    while (!failure_ && !interrupted_ && next_ <= plan_.games) {
      if (next_ > writer_.scoreboard().playable()) {
        if (host::interrupted()) break;
        recorded_.wait_for(lock, kBetweenLooks);
        continue;
      }
      const GameNumber game = next_++;
      const bool ends_group = game % plan_.group == 0;
      if (group_is_open_ || is_due(writer_, game)) {
        group_is_open_ = !ends_group;
        if (!writer_.games().contains(game)) return game;
      }
    }
    return std::nullopt;
  }

  void play_and_record(GameNumber game) {
    const Played played = play_(game);
    if (played.interrupted) {
      const std::lock_guard lock(mutex_);
      interrupted_ = true;
      writer_.save_apart("interrupted", game, played.replay);
      return;
    }
    Finished finished{make_entry(game, played, writer_.run().stamp()), played.notice};
    const std::lock_guard lock(mutex_);
    if (!played.crashed) return record(finished);
    doubted_.push_back(std::move(finished));
    settle_doubts();
  }

  void settle_doubts() {
    if (interrupted_ || failure_ || host::interrupted()) doubted_.clear();
    const auto now = std::chrono::steady_clock::now();
    try {
      for (; std::ssize(doubted_) > most_doubted_ ||
             (!doubted_.empty() && now - doubted_.front().time >= kDoubt);
           doubted_.pop_front()) {
        record(doubted_.front());
      }
    } catch (...) {
      failure_ = std::current_exception();
    }
  }

  void record(const Finished& game) {
    writer_.append(game.entry);
    if (follow_) follow_(writer_.scoreboard());
    recorded_.notify_all();
    if (!game.notice.empty() && ++noticed_ <= kMostNotices) {
      notices_.push_back("Game " + std::to_string(game.entry.game) + ": " + game.notice);
    }
  }

  RunWriter& writer_;
  const Plan& plan_;
  const PlayGame& play_;
  const Follower& follow_;

  std::mutex mutex_;  // Guards the writer and all below.
  std::condition_variable all_done_;
  std::condition_variable recorded_;
  GameNumber next_ = 1;
  bool group_is_open_ = false;  // The game before next_ was handed out, and is of its group.
  std::vector<std::string> notices_;
  GameNumber noticed_ = 0;
  std::deque<Finished> doubted_;
  int most_doubted_ = 0;  // More crashes than a shutdown brings are a player's own.
  int working_ = 0;
  bool interrupted_ = false;
  std::exception_ptr failure_;
};

}  // namespace

GameNumber games_due(const RunWriter& writer) {
  const Plan& plan = writer.run().plan();
  if (!writer.scoreboard().decided()) return plan.size() - writer.games().size();
  GameNumber due = 0;
  for (GameNumber game = 1; game <= plan.games; ++game) due += is_due(writer, game) ? 1 : 0;
  return due;
}

void play_run(RunWriter& writer, const PlayGame& play, int jobs, const Follower& follow) {
  try {
    Runner(writer, play, follow).run(jobs);
  } catch (...) {
    writer.sync();  // If the cause is that the folder is gone, this saves the games.
    throw;
  }
  writer.sync();
}

}  // namespace arena

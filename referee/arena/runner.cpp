#include "referee/arena/runner.h"

#include <algorithm>
#include <atomic>
#include <condition_variable>
#include <deque>
#include <exception>
#include <iostream>
#include <iterator>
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

// How far play may run ahead of a slow disk, in games for each job.
constexpr std::size_t kMostUnwritten = 8;

// A decided run plays on only to finish the groups that it has begun.
bool is_due(const Plan& plan, const GameSet& finished, bool decided, GameNumber game) {
  if (!plan.holds(game) || finished.contains(game)) return false;
  if (!decided) return true;
  const GameNumber first = game - (game - 1) % plan.group;
  for (GameNumber mate = first; mate < first + plan.group; ++mate) {
    if (finished.contains(mate)) return true;
  }
  return false;
}

// No game after this one is due.
GameNumber last_due(const Plan& plan, const GameSet& finished, bool decided) {
  return decided ? std::min(plan.games, finished.last() + plan.group) : plan.games;
}

// No job waits for another's write. One that ends a game leaves it in a queue, and if nobody is
// writing, writes the whole queue itself. So a game reaches the journal as soon as the file is
// free, and the busier the file is, the more games share a write.
class Runner {
 public:
  Runner(RunWriter& writer, const PlayGame& play, const Follower& follow, int jobs)
      : writer_(writer),
        plan_(writer.run().plan()),
        play_(play),
        follow_(follow),
        jobs_(jobs),
        earlier_(writer.games()) {}

  void run() {
    std::vector<std::jthread> workers;
    Lock lock(mutex_);
    if (follow_) follow_(writer_.scoreboard());
    read_scoreboard();
    Progress progress(std::cerr, "games", writer_.games().size());
    for (; working_ < std::min<GameNumber>(jobs_, plan_.size()); ++working_) {
      workers.emplace_back([this] { work(); });
    }
    for (bool ended = false; !ended;) {
      all_done_.wait_for(lock, kBetweenLooks, [&] { return working_ == 0 && doubted_.empty(); });
      settle_doubts(lock);
      ended = working_ == 0 && doubted_.empty();
      is_state_wanted_ = true;
      if (!is_writing_) read_scoreboard();
      const Progress::State now = state_;
      const std::vector<std::string> notices = std::exchange(notices_, {});
      lock.unlock();  // A slow terminal must not hold up the games.
      for (const std::string& notice : notices) progress.note(notice);
      if (!ended) progress.show(now);
      lock.lock();
    }
    if (failure_) std::rethrow_exception(failure_);
    progress.finish(state_);
  }

 private:
  using Lock = std::unique_lock<std::mutex>;

  struct Finished {
    Entry entry;
    std::string notice;
    bool has_copy = false;
    std::chrono::steady_clock::time_point time = std::chrono::steady_clock::now();
  };

  // Returns false if the task throws, which ends the run.
  template <class Task>
  bool without(Lock& lock, Task task) {
    std::exception_ptr failure;
    lock.unlock();
    try {
      task();
    } catch (...) {
      failure = std::current_exception();
    }
    lock.lock();
    if (failure && !failure_) failure_ = failure;
    return !failure;
  }

  // Takes what the other threads need to know of it. Nobody may be writing.
  void read_scoreboard() {
    const Scoreboard& scoreboard = writer_.scoreboard();
    decided_ = scoreboard.decided();
    playable_ = scoreboard.playable();
    if (!std::exchange(is_state_wanted_, false)) return;
    const std::optional<GameNumber> guess = scoreboard.expected_games();
    const bool guessed = guess && *guess < plan_.size();
    state_ = {.done = writer_.games().size(),
              .total = guessed ? *guess : plan_.size(),
              .total_is_guess = guessed && !decided_,
              .status = scoreboard.status()};
  }

  void work() {
    Lock lock(mutex_);
    while (const std::optional<GameNumber> game = take(lock)) play_and_record(lock, *game);
    if (--working_ == 0) all_done_.notify_one();
  }

  std::optional<GameNumber> take(Lock& lock) {
    while (!failure_ && !interrupted_ &&
           (group_is_open_ || next_ <= last_due(plan_, earlier_, decided_))) {
      if (next_ > playable_ || unwritten_.size() >= kMostUnwritten * jobs_) {
        if (host::interrupted()) break;
        recorded_.wait_for(lock, kBetweenLooks);
        continue;
      }
      const GameNumber game = next_++;
      if (group_is_open_ || is_due(plan_, earlier_, decided_, game)) {
        group_is_open_ = game % plan_.group != 0;
        if (!earlier_.contains(game)) return game;
      }
    }
    return std::nullopt;
  }

  void play_and_record(Lock& lock, GameNumber game) {
    // Each job frees one written game, which leaves the writer more time to write.
    std::optional<Finished> finished;
    if (!written_.empty()) {
      finished = std::move(written_.back());
      written_.pop_back();
    }
    bool crashed = false;
    const bool succeeded = without(lock, [&] {
      finished.reset();
      const Played played = play_(game);
      if (played.interrupted) {
        interrupted_ = true;
        return writer_.save_apart("interrupted", game, played.replay);
      }
      finished = {make_entry(game, played, writer_.run().stamp()), played.notice};
      crashed = played.crashed;
      if (!crashed) finished->has_copy = writer_.copy_if_forfeit(finished->entry);
    });
    if (!succeeded || !finished) return;
    if (!crashed) return record(lock, std::move(*finished));
    doubted_.push_back(std::move(*finished));
    settle_doubts(lock);
  }

  void settle_doubts(Lock& lock) {
    while (!doubted_.empty()) {
      if (interrupted_ || failure_ || host::interrupted()) return doubted_.clear();
      // More crashes than a shutdown brings are a player's own.
      const bool are_few = std::ssize(doubted_) <= 2 * jobs_;
      if (are_few && std::chrono::steady_clock::now() - doubted_.front().time < kDoubt) return;
      Finished game = std::move(doubted_.front());
      doubted_.pop_front();
      if (without(lock, [&] { game.has_copy = writer_.copy_if_forfeit(game.entry); })) {
        record(lock, std::move(game));
      }
    }
  }

  void record(Lock& lock, Finished game) {
    if (!game.notice.empty() && ++noticed_ <= kMostNotices) {
      notices_.push_back("Game " + std::to_string(game.entry.game) + ": " + game.notice);
    }
    unwritten_.push_back(std::move(game));
    while (!is_writing_ && !unwritten_.empty()) {
      batch_.swap(unwritten_);
      is_writing_ = true;
      without(lock, [&] { write_batch(); });
      is_writing_ = false;
      std::ranges::move(batch_, std::back_inserter(written_));
      batch_.clear();
      read_scoreboard();
      recorded_.notify_all();
    }
  }

  // A game that is refused does not take the others with it.
  void write_batch() {
    std::exception_ptr refusal;
    for (const Finished& game : batch_) {
      try {
        writer_.add(game.entry, game.has_copy);
      } catch (...) {
        refusal = std::current_exception();
      }
    }
    writer_.flush();
    if (refusal) std::rethrow_exception(refusal);
    if (follow_) follow_(writer_.scoreboard());
  }

  RunWriter& writer_;  // Only the thread that has set is_writing_ changes it.
  const Plan& plan_;
  const PlayGame& play_;
  const Follower& follow_;
  const int jobs_;
  const GameSet earlier_;  // The games that the run had at the start.
  std::atomic<bool> interrupted_ = false;

  alignas(64) std::mutex mutex_;  // Guards all below. No job's read above shares its cache line.
  std::condition_variable all_done_;
  std::condition_variable recorded_;
  GameNumber next_ = 1;
  bool group_is_open_ = false;  // The game before next_ was handed out, and is of its group.
  bool decided_ = false;
  GameNumber playable_ = 0;
  bool is_writing_ = false;
  std::vector<Finished> unwritten_;
  std::vector<Finished> batch_;  // That thread's too.
  std::vector<Finished> written_;
  std::deque<Finished> doubted_;
  Progress::State state_;
  bool is_state_wanted_ = true;
  std::vector<std::string> notices_;
  GameNumber noticed_ = 0;
  int working_ = 0;
  std::exception_ptr failure_;
};

}  // namespace

GameNumber games_due(const RunWriter& writer) {
  const Plan& plan = writer.run().plan();
  if (!writer.scoreboard().decided()) return plan.size() - writer.games().size();
  GameNumber due = 0;
  for (GameNumber game = last_due(plan, writer.games(), true); game >= 1; --game) {
    due += is_due(plan, writer.games(), true, game) ? 1 : 0;
  }
  return due;
}

void play_run(RunWriter& writer, const PlayGame& play, int jobs, const Follower& follow) {
  try {
    Runner(writer, play, follow, jobs).run();
  } catch (...) {
    writer.sync();  // If the cause is that the folder is gone, this saves the games.
    throw;
  }
  writer.sync();
}

}  // namespace arena

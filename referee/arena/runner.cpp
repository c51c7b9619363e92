#include "referee/arena/runner.h"

#include <algorithm>
#include <condition_variable>
#include <exception>
#include <iostream>
#include <mutex>
#include <thread>

#include "referee/arena/progress.h"

namespace arena {
namespace {

class Runner {
 public:
  Runner(RunWriter& writer, const PlayGame& play)
      : writer_(writer), plan_(writer.run().plan()), play_(play) {}

  void run(int jobs) {
    std::vector<std::jthread> workers;
    std::unique_lock lock(mutex_);
    Progress progress(std::cerr, "games", writer_.games().size());
    for (; working_ < std::min<GameNumber>(jobs, plan_.size()); ++working_) {
      workers.emplace_back([this] { work(); });
    }
    while (
        !all_done_.wait_for(lock, std::chrono::milliseconds(100), [&] { return working_ == 0; })) {
      const Progress::State now = state();
      lock.unlock();  // A slow terminal must not hold up the games.
      progress.show(now);
      lock.lock();
    }
    if (failure_) std::rethrow_exception(failure_);
    progress.finish(state());
  }

 private:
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
    const std::lock_guard lock(mutex_);
    while (!failure_ && !interrupted_ && next_ <= plan_.games) {
      const GameNumber game = next_++;
      if (!plan_.holds(game) || writer_.games().contains(game)) continue;
      const bool opens_group = (game - 1) % plan_.group == 0;
      if (!opens_group || !writer_.scoreboard().decided() || is_begun(game)) return game;
      next_ = game + plan_.group;
    }
    return std::nullopt;
  }

  // Whether any game has ended of the group that starts with `first`.
  [[nodiscard]] bool is_begun(GameNumber first) const {
    for (GameNumber game = first; game < first + plan_.group; ++game) {
      if (writer_.games().contains(game)) return true;
    }
    return false;
  }

  void play_and_record(GameNumber game) {
    const Played played = play_(game);
    if (played.interrupted) {
      const std::lock_guard lock(mutex_);
      interrupted_ = true;
      writer_.save_apart("interrupted", game, played.replay);
      return;
    }
    const Entry entry = make_entry(game, played);
    const std::lock_guard lock(mutex_);
    writer_.append(entry);
  }

  RunWriter& writer_;
  const Plan& plan_;
  const PlayGame& play_;

  std::mutex mutex_;  // Guards the writer and all below.
  std::condition_variable all_done_;
  GameNumber next_ = 1;
  int working_ = 0;
  bool interrupted_ = false;
  std::exception_ptr failure_;
};

}  // namespace

void play_run(RunWriter& writer, const PlayGame& play, int jobs) {
  Runner(writer, play).run(jobs);
  writer.sync();
}

}  // namespace arena

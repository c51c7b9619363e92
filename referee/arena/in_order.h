// Hands games to a tally in the order of the schedule, whatever order they end in. So no figure
// depends on jobs or shards, and games that end quickly have no more say than slow ones.
#pragma once

#include <functional>
#include <map>
#include <utility>

#include "referee/arena/plan.h"

namespace arena {

// A Tally is a value with add(const Game&).
template <class Tally>
class InOrder {
 public:
  using Game = typename Tally::Game;
  using Watcher = std::function<void(const Tally&)>;

  InOrder(const Plan& plan, Tally empty)
      : group_(plan.group), shards_(plan.shard.count), settled_(std::move(empty)) {}

  // `watcher` sees the tally after each game that is settled.
  void watch(Watcher watcher) { watcher_ = std::move(watcher); }

  // Each game comes once.
  void add(GameNumber number, Game game) {
    const GameNumber place_in_shard =
        (number - 1) / group_ / shards_ * group_ + (number - 1) % group_;
    if (place_in_shard != next_) {
      waiting_.emplace(place_in_shard, std::move(game));
      return;
    }
    settle(game);
    while (!waiting_.empty() && waiting_.begin()->first == next_) {
      settle(waiting_.extract(waiting_.begin()).mapped());
    }
  }

  // The games up to the first that is missing.
  [[nodiscard]] const Tally& settled() const { return settled_; }

  // All the games, passing over those that are missing.
  [[nodiscard]] Tally whole() const {
    Tally tally = settled_;
    for (const auto& [place, game] : waiting_) tally.add(game);
    return tally;
  }

 private:
  void settle(const Game& game) {
    settled_.add(game);
    ++next_;
    if (watcher_) watcher_(settled_);
  }

  int group_;
  int shards_;
  Tally settled_;
  std::map<GameNumber, Game> waiting_;
  GameNumber next_ = 0;
  Watcher watcher_;
};

}  // namespace arena

// Goes through the choices of many games on every core, with or without analysis, in order.
#pragma once

#include <functional>
#include <limits>

#include "base/ordered_work.h"
#include "referee/study/game_study.h"

namespace study {

using base::Delivery;

// Where a replay came from.
struct Origin {
  std::string path;
  std::int64_t game = 0;  // Its number, if the path is a run's.
};

using ReplayVisitor = std::function<void(const Origin&, const base::Document&)>;

// Replays of one game, and how to go through them.
struct Scope {
  const GameStudy& study;
  std::function<void(const ReplayVisitor&)> replays;  // It may be called more than once.
  std::string player{};  // The name or the argument of the only one that matters, if any.
  std::uint64_t nodes = 0;
  // Of each player, only the first so many games are analysed.
  std::int64_t analysed_games = std::numeric_limits<std::int64_t>::max();
  int jobs = 1;
};

struct WalkedGame {
  struct Seat {
    Player player;
    bool matters;
    std::uint64_t nodes;  // For each of its choices.
  };

  Origin origin;
  std::vector<Seat> seats;

  [[nodiscard]] const Seat& seat(int number) const { return seats.at(number - 1); }
};

struct Choice {
  const std::shared_ptr<const WalkedGame>& game;
  const Cursor& cursor;
  std::uint64_t nodes;  // 0 if it is not to be analysed.

  [[nodiscard]] const WalkedGame::Seat& mover() const { return game->seat(cursor.seat()); }
};

// `study` is called on any thread, for every choice in the games of the players that matter. What
// it returns, if anything, is run on the caller's thread, in order. So is `count`, for each such
// game. Analysis shows its progress on standard error. Throws if the scope names a player in vain.
void walk(const Scope& scope, const std::function<Delivery(const Choice&)>& study,
          const std::function<void(const WalkedGame&)>& count = {});

}  // namespace study

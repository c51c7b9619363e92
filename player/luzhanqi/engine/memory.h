// All that the engine remembers of one seat's game.
#pragma once

#include <deque>

#include "player/luzhanqi/network/history.h"
#include "sim/luzhanqi/repetitions.h"

namespace luzhanqi {

struct Memory {
  // What the enemy had to go on, as far as we know it, and what it did.
  struct EnemyTurn {
    Perception before;
    History own_history;
    Move move;
  };

  static constexpr std::size_t kEnemyTurns = 12;

  Memory(Seat seat, const Setup& setup, const Rules& rules = kCourseRules)
      : perception(Knowledge(seat, setup, rules)) {}

  void hear(const Event& event) {
    const auto* result = std::get_if<MoveResult>(&event);
    if (result != nullptr && result->mover != perception.knowledge().seat()) {
      if (enemy_turns.size() == kEnemyTurns) enemy_turns.pop_front();
      enemy_turns.push_back({perception, own_history, result->move});
    }
    if (const auto ply = perception.hear(event)) {
      repetitions.record(perception.knowledge().arrangement().hash(), ply->outcome);
      own_history.follow(perception);
      enemy_history.follow(perception);
    }
  }

  Perception perception;  // Without a belief.
  History own_history{kNear};
  History enemy_history{kFar};
  Repetitions repetitions;
  std::deque<EnemyTurn> enemy_turns;  // The latest.
};

}  // namespace luzhanqi

// All that the engine remembers of one seat's game.
#pragma once

#include <deque>

#include "player/luzhanqi/network/dossier.h"
#include "sim/luzhanqi/repetitions.h"

namespace luzhanqi {

struct Memory {
  struct EnemyTurn {
    Perception before;
    Move move;
  };

  static constexpr std::size_t kEnemyTurns = 12;

  Memory(Seat seat, const Setup& setup) : perception(Knowledge(seat, setup)) {}

  void hear(const Event& event) {
    const auto* result = std::get_if<MoveResult>(&event);
    if (result != nullptr && result->mover != perception.knowledge().seat()) {
      if (enemy_turns.size() == kEnemyTurns) enemy_turns.pop_front();
      enemy_turns.push_back({perception, result->move});
    }
    if (const auto ply = perception.hear(event)) {
      repetitions.record(perception.knowledge().arrangement().hash(), ply->outcome);
      dossier.follow(perception);
    }
  }

  Perception perception;
  Dossier dossier;
  Repetitions repetitions;
  std::deque<EnemyTurn> enemy_turns;  // The latest.
};

}  // namespace luzhanqi

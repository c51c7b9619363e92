// The first turns of a castle game, which the players are given and do not choose.
#pragma once

#include <stdexcept>
#include <string>
#include <vector>

#include "replays/castle/replay.h"

namespace castle {

// A turn without an action, such as an ignored message or a removal, is put to no player: it just
// happens again.
struct Opening {
  std::vector<Turn> turns{};

  // The actions of a seat, from 0.
  [[nodiscard]] std::vector<Action> of(int seat) const {
    std::vector<Action> actions;
    for (const Turn& turn : turns) {
      if (turn.seat == seat && turn.action) actions.push_back(*turn.action);
    }
    return actions;
  }
};

// All before a turn, from 1, or for 0 all of an interrupted game. It needs the same castle, rules,
// seed and number of seats. Throws std::invalid_argument if the game has no such turn.
[[nodiscard]] inline Opening opening_before(const Replay& replay, int turn) {
  const auto last = std::ssize(replay.turns) + (replay.result.interrupted ? 1 : 0);
  if (turn == 0 ? !replay.result.interrupted : turn > last) {
    throw std::invalid_argument("--ply: choose one of this game's turns, 1 to " +
                                std::to_string(last));
  }
  return {{replay.turns.begin(), replay.turns.begin() + (turn == 0 ? last : turn) - 1}};
}

}  // namespace castle

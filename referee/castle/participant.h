// A seat at a castle game, as the game loop sees it: a built-in player or a program.
#pragma once

#include <optional>

#include "replays/castle/replay.h"

namespace castle {

class Participant {
 public:
  virtual ~Participant() = default;

  // What the player did with a prompt, before the rules have judged it. Nothing after Ctrl-C.
  [[nodiscard]] virtual std::optional<Turn> ask(const Prompt& prompt) = 0;
  // The end of this player's game.
  virtual void tell(const GameOver& /*end*/) {}
  // After that, if the others play on.
  virtual void leave() {}
  // The end of its standard error.
  [[nodiscard]] virtual std::string last_words() const { return {}; }
};

}  // namespace castle

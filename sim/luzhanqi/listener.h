// What one seat has heard and said so far, as far as a later line can depend on it. With this at
// hand a dialect needs no state of its own.
#pragma once

#include "sim/luzhanqi/messages.h"

namespace luzhanqi {

// Squares are in the seat's own frame.
struct Listener {
  Seat seat = Seat::First;
  Seat to_move = Seat::First;
  std::optional<MoveResult> last_result{};
  std::optional<Square> enemy_flag{};  // Once it has been shown.
  bool setup_refused = false;

  // Only a player keeps these, as they come from its own messages.
  Move last_attempt{};
  Square own_flag{};
  std::optional<Square> own_marshal{};

  void hear(const Event& event);
  void say(const Message& message);

  // Whether this result, which it has not heard yet, is the end of its own field marshal.
  [[nodiscard]] bool loses_marshal(const MoveResult& result) const;
};

}  // namespace luzhanqi

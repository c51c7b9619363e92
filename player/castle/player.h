// Anything that plays the castle game. It is given messages only, never the castle.
#pragma once

#include "sim/castle/messages.h"

namespace castle {

class Player {
 public:
  virtual ~Player() = default;

  [[nodiscard]] virtual Action in_room(const RoomView& room) = 0;
  [[nodiscard]] virtual Action outside() = 0;
  // In the place of in_room(), where it is given its action. That is always an appropriate one.
  virtual void follow(const RoomView& room, const Action& action) = 0;

  // The answer to a prompt other than the end of the game.
  [[nodiscard]] Action answer(const Prompt& prompt) {
    const auto* room = std::get_if<RoomView>(&prompt);
    return room ? in_room(*room) : outside();
  }
};

}  // namespace castle

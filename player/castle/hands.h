// What a player holds. No message says so: it has to be inferred from what the room still shows,
// allowing for a rival who was quicker and for a referee that ignores a hurt player.
#pragma once

#include <optional>
#include <string>

#include "sim/castle/messages.h"

namespace castle {

class Hands {
 public:
  // Call one of these for every prompt, before anything else.
  void observe(const RoomView& room);
  void observe_outside() { state_ = State::Empty; }

  // Each of these is certain, when true.
  [[nodiscard]] bool are_empty() const { return state_ == State::Empty; }
  [[nodiscard]] bool hold_paper() const { return state_ == State::Paper; }
  // With the frog, or when unsure: only outside, where all is deposited, is it certain again.
  [[nodiscard]] bool need_to_leave() const { return !are_empty() && !hold_paper(); }

  // The next step towards holding the frog, if it is here and that step is safe. Whatever else
  // it was made to pick up, but for paper, is dropped at once.
  [[nodiscard]] std::optional<Action> reach_for_frog(const RoomView& room);
  // Needs empty hands, and a room in which nobody else could be quicker.
  [[nodiscard]] Action take_paper(const RoomView& room, const Item& paper);
  // These need paper.
  [[nodiscard]] Action write(std::string text);
  [[nodiscard]] Action drop(const RoomView& room);

  // An action that the player was given, and that is sure to take effect.
  void follow(const Action& action);

 private:
  enum class State : std::uint8_t { Empty, Grasping, Paper, Dropping, Frog, Burden, Unsure };

  // How many papers here may be the one that is in play. A write may have been ignored.
  [[nodiscard]] int count_twins(const RoomView& room) const;
  Action attempt(State state, Action action, const RoomView& room);

  State state_ = State::Empty;
  std::string text_grasped_;
  std::string text_written_;
  int papers_before_ = 0;
  int twins_before_ = 0;
  bool rival_before_ = false;
};

[[nodiscard]] bool has_frog(const RoomView& room);

}  // namespace castle

// A game as the viewer steps through it: the set-ups, each move, and any fault that ended it.
#pragma once

#include "replays/luzhanqi/replay.h"

namespace luzhanqi {

struct StepMessage {
  enum class Kind { Said, Heard, Stderr, Tail };  // A tail may repeat earlier steps' Stderr.

  Seat seat;
  Kind kind;
  std::string bytes;
};

struct Step {
  std::optional<Seat> seat{};  // Nobody for the set-ups.
  std::chrono::microseconds time{};
  std::vector<StepMessage> messages{};
};

// Step N is ply N. The replay must be a verified one.
[[nodiscard]] std::vector<Step> steps_of(const Replay& replay);

// The seat's player as the command line named it. Empty for one that was imported.
[[nodiscard]] std::string runnable_player(const Replay& replay, Seat seat);

}  // namespace luzhanqi

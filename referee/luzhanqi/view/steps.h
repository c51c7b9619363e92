// A game as the viewer steps through it: the set-ups, each move, and any fault that ended it.
#pragma once

#include <functional>

#include "base/json_writer.h"
#include "referee/view/request.h"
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
  bool is_fight = false;
};

// Step N is ply N. The replay must be a verified one.
[[nodiscard]] std::vector<Step> steps_of(const Replay& replay);

// The members of a Step of replays/viewer/shell/model.js, but for its time. `reword` may change
// the printable text of each message.
using Rewording = std::function<void(Seat, std::string& text)>;
void write_step(base::JsonWriter& out, const Step& step, const view::Request& request,
                const Rewording& reword = {});
// Its time, unless the request keeps that secret or it has none.
[[nodiscard]] std::optional<std::chrono::microseconds> time_told(const Step& step,
                                                                 const view::Request& request);

// The seat's player as the command line named it. Empty for one that was imported.
[[nodiscard]] std::string runnable_player(const Replay& replay, Seat seat);

}  // namespace luzhanqi

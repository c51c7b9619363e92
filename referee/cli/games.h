// What the commands that take any replay need from each game.
#pragma once

#include "replays/json.h"

namespace cli {

// Each function throws replays::FormatError with the first discrepancy in the replay.
struct GameSupport {
  std::string_view name;
  // How the game ended, in one printable line.
  std::string (*verify)(const replays::Document& replay);
  // All that a seat, from 1, was sent.
  std::string (*transcript)(const replays::Document& replay, int seat);
};

[[nodiscard]] const GameSupport& support_for(const replays::Document& replay);

}  // namespace cli

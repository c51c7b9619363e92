// A player that is given its set-up, and perhaps its first moves, and does not choose those.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "player/luzhanqi/player.h"

namespace luzhanqi {

// One seat's part of an opening, in its own frame.
struct SeatOpening {
  std::optional<Setup> setup{};
  std::vector<Move> moves{};

  bool operator==(const SeatOpening&) const = default;
};

// From a .jql file. Throws std::invalid_argument, with the path and the cause.
[[nodiscard]] Setup load_setup(const std::string& path);

// The player hears the results of the given moves, as if it had chosen them. Where two set-ups are
// given, the one given last holds.
[[nodiscard]] std::unique_ptr<Player> with_opening(std::unique_ptr<Player> player,
                                                   SeatOpening opening);

}  // namespace luzhanqi

// How long the engine thinks about one move.
#pragma once

#include <algorithm>
#include <chrono>

namespace luzhanqi {

// Of a move's own limit, the rest is a reserve against the scheduler, which can take the core away
// for milliseconds.
[[nodiscard]] constexpr std::chrono::nanoseconds thinking_time(std::chrono::nanoseconds limit) {
  return limit * 9 / 10 - std::chrono::milliseconds(10);
}

// A move's share of the clock for the game. It is a fixed part of what is left above a reserve, so
// thinking never uses the clock up. The reserve pays for the instant moves of a very long game, and
// for delays that the referee counts and the engine cannot see.
[[nodiscard]] constexpr std::chrono::nanoseconds share_of_clock(std::chrono::nanoseconds left,
                                                                std::chrono::nanoseconds whole) {
  constexpr int kMovesAhead = 30;
  const auto reserve = std::min<std::chrono::nanoseconds>(whole / 3, std::chrono::seconds(10));
  return (left - reserve) / kMovesAhead;
}

}  // namespace luzhanqi

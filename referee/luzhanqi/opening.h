// A start of a game that the players are given, and do not choose.
#pragma once

#include <array>
#include <optional>
#include <vector>

#include "player/luzhanqi/given_setup.h"
#include "replays/luzhanqi/replay.h"

namespace luzhanqi {

// Linux allows a variable 128 KiB, which a seat's half of these fits in every dialect.
inline constexpr int kMostGivenPlies = 16'000;

struct Opening {
  std::array<std::optional<Setup>, 2> setups{};  // Each in its owner's frame.
  std::vector<Move> moves{};  // In the board's frame, player 1's first. They need both set-ups.

  [[nodiscard]] int plies() const { return static_cast<int>(moves.size()); }
  // All of it that a seat may know beforehand.
  [[nodiscard]] SeatOpening of(Seat seat) const;
};

// The set-ups of a game, as far as it has them, and its first `plies` moves.
[[nodiscard]] Opening opening_of(const Replay& replay, int plies);

// All before a ply, from 1, or for 0 all that was played. Throws std::invalid_argument if nobody
// had a move to choose there.
[[nodiscard]] Opening opening_before(const Replay& replay, int ply);

// Throws std::invalid_argument, with the cause, if it is too long or the rules forbid it.
void require_playable(const Opening& opening, const Rules& rules);

}  // namespace luzhanqi

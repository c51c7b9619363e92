// How a game ended.
#pragma once

#include <array>
#include <optional>
#include <string_view>

#include "sim/luzhanqi/seat.h"

namespace luzhanqi {

enum class Reason : std::uint8_t {
  Flag,
  NoMoves,
  Resignation,
  Repetition,
  QuietLimit,
  Adjudication,
  IllegalSetup,
  IllegalMove,
  BadMessage,
  OutOfTurn,
  Timeout,
  Crash,
  Interrupted,
};

inline constexpr std::array<std::string_view, 13> kReasonNames{
    "flag",         "no-moves",      "resignation",  "repetition",  "quiet-limit",
    "adjudication", "illegal-setup", "illegal-move", "bad-message", "out-of-turn",
    "timeout",      "crash",         "interrupted"};

[[nodiscard]] constexpr std::string_view name_of(Reason reason) {
  return kReasonNames[static_cast<int>(reason)];
}

[[nodiscard]] constexpr std::optional<Reason> parse_reason(std::string_view name) {
  for (std::size_t i = 0; i < kReasonNames.size(); ++i) {
    if (kReasonNames[i] == name) return static_cast<Reason>(i);
  }
  return std::nullopt;
}

// The loser broke a rule, as opposed to being outplayed.
[[nodiscard]] constexpr bool is_forfeit(Reason reason) {
  return reason >= Reason::IllegalSetup && reason <= Reason::Crash;
}

struct Result {
  std::optional<Seat> winner;  // Nobody for a draw, or for an interrupted game.
  Reason reason = Reason::Interrupted;

  bool operator==(const Result&) const = default;
};

}  // namespace luzhanqi

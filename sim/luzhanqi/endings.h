// Whether a ply ends the game on the board. The referee and the search both ask here.
#pragma once

#include <optional>

#include "sim/luzhanqi/position.h"
#include "sim/luzhanqi/result.h"
#include "sim/luzhanqi/rules.h"

namespace luzhanqi {

// `position` is the one that the ply left, and `occurrences` is how often its arrangement has come
// up since the last attack. That and `quiet_plies` count this ply too.
[[nodiscard]] inline std::optional<Result> result_after(const Rules& rules, const Ply& ply,
                                                        const Position& position, int quiet_plies,
                                                        int occurrences) {
  if (ply.took_flag) return Result{ply.mover, Reason::Flag};
  if (occurrences >= rules.repetitions && rules.repetitions > 0) {
    return Result{std::nullopt, Reason::Repetition};
  }
  if (rules.reaches_quiet_limit(quiet_plies)) {
    if (rules.quiet_limit_loses) return Result{opponent_of(ply.mover), Reason::QuietLimit};
    return Result{std::nullopt, Reason::QuietLimit};
  }
  if (position.has_legal_move()) return std::nullopt;
  if (rules.deadlock_draws && !position.can_move(ply.mover)) {
    return Result{std::nullopt, Reason::NoMoves};
  }
  return Result{ply.mover, Reason::NoMoves};
}

}  // namespace luzhanqi

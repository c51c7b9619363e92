// Turns what happened in a check's games into marks on the checklist.
#pragma once

#include "referee/check/checklist.h"
#include "referee/check/sitting.h"

namespace check {

// One game of a check.
struct Observation {
  std::string title;
  luzhanqi::Seat seat;
  luzhanqi::Replay replay;
  std::array<int, 2> flag_shown_at{};  // As Examiner has it, by seat.
  std::string ending{};                // "a win", "a loss" or "a draw"; empty for a prototype.
  std::optional<Parting> parting{};    // Nothing after a fault.

  [[nodiscard]] int own_moves() const;
  // Whether the player has made a legal move since that flag was shown.
  [[nodiscard]] bool played_on_after_flag_of(luzhanqi::Seat owner) const;
};

// Whether the player has played on after the showing of its own flag, and of the opponent's.
[[nodiscard]] bool has_met_both_reveals(const std::vector<Observation>& games);

// Marks all but the criteria on command lines and files.
void mark_games(const std::vector<Observation>& games, Checklist& checklist);
void mark_prototype(const std::vector<Observation>& runs, Checklist& checklist);

}  // namespace check

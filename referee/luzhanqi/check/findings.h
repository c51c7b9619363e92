// Turns what happened in a check's games into marks on the checklist.
#pragma once

#include "referee/check/checklist.h"
#include "referee/luzhanqi/check/program_run.h"

namespace check {

// One game of a check.
struct Observation {
  std::string title;
  luzhanqi::Seat seat;
  const Trial* trial = nullptr;
  luzhanqi::Replay replay{};
  int last_reveal = 0;                      // The ply, from 1, that last showed a flag.
  std::string ending{};                     // Such as "a draw"; empty for a prototype.
  std::optional<ProgramEnd> program_end{};  // Nothing if it was cut short.

  // By a fault of the player's. Resigning in the place of a move is none.
  [[nodiscard]] bool is_cut_short() const;
  [[nodiscard]] bool had_no_move() const;
  [[nodiscard]] int own_moves_after(int ply) const;
  // A player that has lost its place in the input may still make one legal move.
  [[nodiscard]] bool is_soon_after_reveal() const {
    return last_reveal > 0 && own_moves_after(last_reveal) < 2;
  }
};

// A situation that no attempt brought about.
struct Miss {
  const Criterion* criterion;
  const Trial* trial;
  std::string title;
  bool by_resigning;  // Each time.
};

struct Findings {
  std::vector<Observation> games;
  std::vector<Miss> misses;
  bool lacks_games = false;  // It accepts no command line for some seat.

  // Only then can it be said that the player never does a thing.
  [[nodiscard]] bool is_whole() const;
};

// Marks all but the criteria on command lines and files.
void mark_games(const Findings& findings, Checklist& checklist);
void mark_prototype(const Findings& findings, Checklist& checklist);

}  // namespace check

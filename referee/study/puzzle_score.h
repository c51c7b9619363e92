// Puts puzzles to a player, one after another.
#pragma once

#include <ostream>

#include "referee/study/puzzle_file.h"

namespace study {

struct Attempt {
  const FiledPuzzle* filed;
  Question question;
  Reply reply;

  [[nodiscard]] bool is_solved() const { return filed->accepts(reply); }
};

// Fewer after Ctrl-C. A player that breaks down on the way to a puzzle has failed it. Throws
// host::StartError if it ignores a given opening, or can be started for none.
[[nodiscard]] std::vector<Attempt> attempt_puzzles(const GameStudy& game,
                                                   const std::vector<const FiledPuzzle*>& puzzles,
                                                   const Player& player, const Terms& terms,
                                                   isolation::Isolation& isolation);

// A line for each, or for a single one all that is known.
void write_attempts(std::ostream& out, const std::vector<Attempt>& attempts);
[[nodiscard]] base::Json attempts_json(const std::vector<Attempt>& attempts);

}  // namespace study

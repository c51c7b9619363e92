// A game just before one of its moves, and all that can be said of that move.
#pragma once

#include "referee/luzhanqi/view/analysis.h"
#include "referee/luzhanqi/view/follower.h"
#include "referee/study/game_study.h"

namespace luzhanqi {

struct Moment {
  const Replay& replay;
  const Follower& follower;

  [[nodiscard]] Seat mover() const { return follower.position().to_move(); }
  [[nodiscard]] const MoveRecord& record() const { return replay.moves.at(follower.plies()); }
  [[nodiscard]] const Knowledge& knowledge() const { return follower.knowledge(mover()); }
  // From the board's frame to the mover's.
  [[nodiscard]] Move own(Move move) const { return seen_by(mover(), move); }
  [[nodiscard]] Advice advice(std::uint64_t nodes) const { return advise(follower, replay, nodes); }
};

// rows.cpp
[[nodiscard]] std::vector<std::string> row_columns(bool analysed);
void write_row_at(study::Row& row, const Moment& moment, std::uint64_t nodes);

// losses.cpp
[[nodiscard]] std::vector<const study::Measure*> loss_measures();
// Of material, and with `nodes` of win chance.
[[nodiscard]] std::vector<study::Loss> losses_at(const Moment& moment, std::uint64_t nodes);
// `position` is null for a game that never began.
[[nodiscard]] study::Loss defeat_of(Seat loser, Reason reason, const Position* position);
// What was wrong with `played`, going by what the seat knew. The moves are in its frame.
[[nodiscard]] std::string mistake_kind(const Knowledge& knowledge, Move played, Move best);

// puzzles.cpp
[[nodiscard]] std::optional<study::Puzzle> puzzle_of(const Replay& replay, const Fault& fault);
[[nodiscard]] double suspicion_at(const Moment& moment, std::uint64_t nodes);
[[nodiscard]] std::optional<study::Puzzle> puzzle_at(const Moment& moment, std::uint64_t nodes);

}  // namespace luzhanqi

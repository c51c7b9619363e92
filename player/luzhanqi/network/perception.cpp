#include "player/luzhanqi/network/perception.h"

namespace luzhanqi {

std::optional<Ply> Perception::hear(const Event& event) {
  const Arrangement board = knowledge_.arrangement();
  const Deductions deductions = knowledge_.deductions();
  const auto ply = knowledge_.hear(event);
  if (ply) catch_up(*ply, board, deductions);
  return ply;
}

void Perception::apply(const Ply& ply) {
  const Arrangement board = knowledge_.arrangement();
  const Deductions deductions = knowledge_.deductions();
  knowledge_.apply(ply);
  catch_up(ply, board, deductions);
}

// `board` and `deductions` are from before the ply.
void Perception::catch_up(const Ply& ply, const Arrangement& board, const Deductions& deductions) {
  conduct_.record(ply, board, knowledge_.plies());
  recent_[knowledge_.plies() % recent_.size()] =
      static_cast<std::uint32_t>(knowledge_.arrangement().hash());
  if (deductions.possible() != knowledge_.deductions().possible()) {
    odds_ = balance_odds(knowledge_.deductions(), odds_, 2);
  }
}

Perception Perception::imagined_opponent(const Setup& army) const {
  Perception other(knowledge_.imagined_opponent(army));
  other.conduct_ = conduct_.turned();
  return other;
}

}  // namespace luzhanqi

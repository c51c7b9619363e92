#include "player/luzhanqi/analyst.h"

namespace luzhanqi {

void Analyst::hear(const Event& event) {
  if (const auto ply = knowledge_.hear(event)) {
    repetitions_.record(knowledge_.arrangement().hash(), ply->outcome);
  }
}

ArmyOdds Analyst::odds() const { return even_odds(knowledge_.deductions()); }

// The search values every legal move, so the one played needs no special care.
Assessment Analyst::assess(std::optional<Move> /*played*/, std::uint64_t nodes) const {
  auto moves = search(knowledge_, repetitions_, {nodes}, knowledge_.plies());
  return {moves.empty() ? 0 : moves.front().win_chance, std::move(moves)};
}

}  // namespace luzhanqi

// The engine as a commentator: it follows one seat of anybody's game, knowing only what it knew.
#pragma once

#include <optional>
#include <vector>

#include "player/luzhanqi/engine/search.h"
#include "player/luzhanqi/odds.h"

namespace luzhanqi {

// Half of them choose a move. More would agree hardly better with a deep search.
inline constexpr std::uint64_t kAnalysisNodes = 2000;

// Squares are in the seat's own frame. A copy is independent, so plies can be assessed in parallel.
class Analyst {
 public:
  Analyst(Seat seat, const Setup& setup, const Rules& rules = kCourseRules)
      : memory_(seat, setup, rules) {}

  void hear(const Event& event) { memory_.hear(event); }
  void see_flag_taken(const Ply& ply) { memory_.perception.apply(ply); }

  [[nodiscard]] const Knowledge& knowledge() const { return memory_.perception.knowledge(); }
  // For each enemy piece by its slot, fallen ones too. Positive exactly where a rank is possible.
  [[nodiscard]] ArmyOdds odds() const;
  // On the seat's turn. A legal move `played` is among the moves. The same every time, but
  // worthless once `stop` is raised.
  [[nodiscard]] Assessment assess(std::optional<Move> played, std::uint64_t nodes = kAnalysisNodes,
                                  const std::atomic<bool>* stop = nullptr) const;
  // On the seat's turn: the win chance that each of these legal moves loses against `best`. Another
  // seed gives an independent opinion.
  [[nodiscard]] std::vector<float> losses_against(Move best, const std::vector<Move>& moves,
                                                  std::uint64_t nodes_each,
                                                  std::uint64_t seed) const;

 private:
  Memory memory_;
};

}  // namespace luzhanqi

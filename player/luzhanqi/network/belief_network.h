// The network that reads the enemy's pieces, from where they started and how they have behaved.
#pragma once

#include "player/luzhanqi/network/graph_network.h"

namespace luzhanqi {

// What it is shown. That holds no earlier belief, so its odds depend on the game alone.
struct Evidence {
  Evidence(const Perception& seen, const History& enemy_history);

  Perception perception;
  // The odds of each enemy piece by its starting square. The fallen ones tell how it sets up.
  std::array<Code, kArmySize * kRankCount> army;
  // Of the living enemy pieces, in the order of Features::pieces.
  std::array<Code, kArmySize * History::kFeatures> pasts;
  // Of the fallen ones. They tell how its pieces' behaviour goes with their ranks.
  std::array<Code, kArmySize * kGraveFeatures> graves;
  int grave_count = 0;
};

class BeliefNetwork : public GraphNetwork {
 public:
  using GraphNetwork::GraphNetwork;

  // For each living enemy piece and rank. See learned_odds().
  [[nodiscard]] std::span<const float> rank_scores(const Evidence& evidence);
  // For each enemy piece, fallen ones too. Positive exactly where a rank is possible.
  [[nodiscard]] ArmyOdds odds(const Evidence& evidence);

 private:
  // One row for the enemy's habits, as far as the game has shown its ranks.
  [[nodiscard]] std::span<Row> habits(const Evidence& evidence);
};

// One enemy piece's odds, from its part of rank_scores() and the odds by deduction alone.
[[nodiscard]] RankOdds learned_odds(std::span<const float> scores, const RankOdds& even);

}  // namespace luzhanqi

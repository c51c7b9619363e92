// The network that plays. From what one seat knows and believes it gives a policy and a value.
#pragma once

#include <cmath>
#include <span>

#include "player/luzhanqi/network/graph_network.h"

namespace luzhanqi {

// The chance of each Ending.
using Prospects = std::array<float, kEndings>;

// What the engine plays for. A draw is worse than an even game, so that it presses on.
[[nodiscard]] constexpr float utility(const Prospects& prospects) {
  return prospects[kWin] - prospects[kLoss] - 0.2F * prospects[kDraw];
}

class Network : public GraphNetwork {
 public:
  using GraphNetwork::GraphNetwork;

  // Passes a position, with the seat to move, through the layers that the heads share.
  void look(const Perception& perception, bool with_moves = true);

  // The heads, each at most once a look. The first two go through softmax: a score for each of
  // features().moves(), and one for each Ending.
  [[nodiscard]] std::span<const float> move_scores();
  [[nodiscard]] std::span<const float> ending_scores();
  // After move_scores(), for an attack among the moves: how far each FightEnd would swing the game.
  [[nodiscard]] std::span<const float> swings(int move);
  // What it foretells (see training/future.h): kFates for each of a side's pieces; and after
  // move_scores(), for one move, those of its piece and then kBalances.
  [[nodiscard]] std::span<const float> fates(int side);
  [[nodiscard]] std::span<const float> sequels(int move);

  [[nodiscard]] Prospects prospects();

 private:
  Layer shared_;
  std::span<Row> moves_;
};

// The utility after a swing, which counts for less as the game nears either end.
[[nodiscard]] inline float after_swing(float utility, float swing) {
  return std::tanh(std::atanh(0.999F * utility) + swing);
}

}  // namespace luzhanqi

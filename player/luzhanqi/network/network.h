// The network that plays. From what one seat knows it gives a policy, a value and a belief.
#pragma once

#include <span>

#include "player/luzhanqi/network/weights.h"
#include "player/luzhanqi/network/workspace.h"

namespace luzhanqi {

// The chance of each Ending.
using Prospects = std::array<float, kEndings>;

// What the engine plays for. A draw is worse than an even game, so that it presses on.
[[nodiscard]] constexpr float utility(const Prospects& prospects) {
  return prospects[kWin] - prospects[kLoss] - 0.2F * prospects[kDraw];
}

// For one thread. What it returns lasts until the next look().
class Network {
 public:
  explicit Network(const Weights& weights, const Kernels& kernels = fastest_kernels())
      : weights_(&weights), kernels_(&kernels) {}

  // Passes a position, with the seat to move, through the layers that all three heads share.
  void look(const Perception& perception, bool with_moves = true);

  [[nodiscard]] const Features& features() const { return features_; }
  [[nodiscard]] const Workspace& workspace() const { return workspace_; }

  // The heads, each at most once a look. Their scores go through softmax: one for each of
  // features().moves; for each Ending; for each living enemy piece and rank.
  [[nodiscard]] std::span<const float> move_scores();
  [[nodiscard]] std::span<const float> ending_scores();
  [[nodiscard]] std::span<const float> rank_scores(Evidence evidence);

  [[nodiscard]] Prospects prospects();

 private:
  struct Layer {
    std::span<Row> pieces;
    std::span<Row> totals;  // Of each side's pieces.
  };

  [[nodiscard]] std::span<Row> embed();
  [[nodiscard]] Layer pass(std::span<Row> pieces, std::span<const Block> blocks);
  [[nodiscard]] std::span<Row> refine(const Layer& layer, const Block& block);
  [[nodiscard]] Layer pool(std::span<Row> pieces);
  [[nodiscard]] std::span<Row> summarise(const Layer& layer, const Summary& summary);
  // out = base + in * matrices, with each side's pieces through that side's matrix.
  void by_side(std::span<Row> out, Strided<const Row> base, std::span<const Row> in,
               const BySide<SquareMatrix>& matrices) const;
  [[nodiscard]] std::span<const float> read_out(std::span<Row> hidden, std::span<const Row> head);

  const Weights* weights_;
  const Kernels* kernels_;
  Features features_;
  Evidence evidence_;
  Workspace workspace_;
  Layer shared_;
};

// One enemy piece's odds, from its row of rank_scores() and the odds by deduction alone.
[[nodiscard]] RankOdds learned_odds(std::span<const float> scores, const RankOdds& even);

}  // namespace luzhanqi

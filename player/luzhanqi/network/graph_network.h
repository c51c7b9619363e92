// What the network that plays and the belief have in common: layers over a graph of the pieces.
#pragma once

#include <memory>
#include <span>

#include "player/luzhanqi/network/weights.h"
#include "player/luzhanqi/network/workspace.h"

namespace luzhanqi {

// For one thread. What it returns lasts until it looks at another position.
class GraphNetwork {
 public:
  explicit GraphNetwork(const Weights& weights, const Kernels& kernels = fastest_kernels())
      : weights_(weights), kernels_(kernels) {}

  [[nodiscard]] const Features& features() const { return *features_; }
  [[nodiscard]] const Workspace& workspace() const { return workspace_; }

 protected:
  struct Layer {
    std::span<Row> pieces;
    std::span<Row> totals;  // Of each side's pieces.
  };

  // Begins a pass. Returns a row for each piece.
  [[nodiscard]] std::span<Row> run_trunk(const Perception& perception, bool with_moves,
                                         const Trunk& trunk);
  [[nodiscard]] std::span<Row> refine(std::span<Row> pieces, const Block& block);
  [[nodiscard]] Layer pool(std::span<Row> pieces);
  [[nodiscard]] std::span<Row> summarise(const Layer& layer, const Summary& summary);
  // Scores each of the `hidden` rows by each of the head's.
  [[nodiscard]] std::span<const float> score(std::span<Row> hidden, const Part& head);

  // Those of some rows, one for each piece, that are one side's.
  [[nodiscard]] std::span<Row> of_side(std::span<Row> pieces, int side) const {
    return pieces.subspan(side * features_->counts[kNear], features_->counts[side]);
  }
  [[nodiscard]] const Row* table(const Part& part) const { return weights_.table(part).data(); }

  const Weights& weights_;
  const Kernels& kernels_;
  Workspace workspace_;

 private:
  std::unique_ptr<Features> features_ = std::make_unique_for_overwrite<Features>();
};

}  // namespace luzhanqi

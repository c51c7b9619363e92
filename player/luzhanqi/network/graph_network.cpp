#include "player/luzhanqi/network/graph_network.h"

namespace luzhanqi {

std::span<Row> GraphNetwork::run_trunk(const Perception& perception, bool with_moves,
                                       const Trunk& trunk) {
  describe(perception, with_moves, kernels_.instructions(), *features_);
  const Features& seen = *features_;
  workspace_.clear();
  const auto overview = workspace_.rows.take(1);
  kernels_.project(overview, {&kZeros}, seen.overview.data(), weights_.matrix(trunk.overview));
  auto pieces = workspace_.rows.take(seen.piece_count());
  for (const int side : {kNear, kFar}) {
    kernels_.project(of_side(pieces, side), {overview.data(), 0},
                     seen.piece_codes.data() + side * seen.counts[kNear] * kPieceFeatures,
                     weights_.matrix(trunk.piece[side]));
  }
  kernels_.look_up({pieces.data()}, {pieces.data()}, table(trunk.place),
                   {seen.places.data(), pieces.size()});
  kernels_.look_up({pieces.data()}, {pieces.data()}, table(trunk.start),
                   {seen.starts.data(), pieces.size()});
  kernels_.rectify(pieces, {&kZeros, 0});
  for (const Block& block : trunk.blocks) pieces = refine(pieces, block);
  return pieces;
}

// Each piece learns from those that it can meet within two moves, and from both armies as a whole.
std::span<Row> GraphNetwork::refine(std::span<Row> pieces, const Block& block) {
  const auto summary = summarise(pool(pieces), block.summary);
  const auto heard = workspace_.rows.take(pieces.size());
  kernels_.mix(heard, {&kZeros, 0}, pieces.data(), table(block.relations),
               features_->piece_edges.list());
  const auto refined = workspace_.rows.take(pieces.size());
  for (const int side : {kNear, kFar}) {
    if (!block.matrices[side].is_matrix()) continue;
    const Row* before = of_side(pieces, side).data();
    kernels_.transform(of_side(refined, side), {summary.data(), 0},
                       {before, of_side(heard, side).data()},
                       weights_.matrix(block.matrices[side]));
    kernels_.rectify(of_side(refined, side), {before});
  }
  return refined;
}

GraphNetwork::Layer GraphNetwork::pool(std::span<Row> pieces) {
  const auto totals = workspace_.rows.take(2);
  for (const int side : {kNear, kFar}) kernels_.pool(totals[side], of_side(pieces, side));
  return {pieces, totals};
}

std::span<Row> GraphNetwork::summarise(const Layer& layer, const Summary& summary) {
  const auto row = workspace_.rows.take(1);
  kernels_.transform(row, {table(summary.bias)}, {&layer.totals[kNear], &layer.totals[kFar]},
                     weights_.matrix(summary.matrix));
  return row;
}

std::span<const float> GraphNetwork::score(std::span<Row> hidden, const Part& head) {
  const auto scores = workspace_.scores.take(hidden.size() * head.size);
  kernels_.dots(scores.data(), hidden, weights_.table(head));
  return scores;
}

}  // namespace luzhanqi

#include "player/luzhanqi/network/network.h"

#include "player/luzhanqi/network/softmax.h"

namespace luzhanqi {
namespace {

constexpr Row kZeros{};
constexpr Row kOnes = [] {
  Row ones{};
  ones.fill(1);
  return ones;
}();
constexpr EdgeRoles kForward{0, 1, 2};

Factors factors_of(const Row& first) { return {first.data(), kWidth, kWidth}; }

template <std::size_t kDepth>
Factors factors_of(const std::array<float, kDepth>& first) {
  return {first.data(), kDepth, kDepth};
}

}  // namespace

void Network::look(const Perception& perception, bool with_moves) {
  describe(perception, with_moves, features_);
  workspace_.clear();
  shared_ = pass(embed(), weights_->blocks);
}

std::span<Row> Network::embed() {
  const auto overview = workspace_.take(1);
  kernels_->multiply(overview, {&kZeros}, factors_of(features_.overview),
                     weights_->overview.data());
  const auto pieces = workspace_.take(features_.pieces.size());
  for (int side = kNear, first = 0; side <= kFar; first += features_.counts[side++]) {
    if (features_.counts[side] == 0) continue;
    kernels_->multiply(pieces.subspan(first, features_.counts[side]), {overview.data(), 0},
                       factors_of(features_.piece_features[first]), weights_->piece[side].data());
  }
  kernels_->mix(pieces.data(), weights_->place.data(), &kOnes, features_.piece_places, kForward);
  kernels_->mix(pieces.data(), weights_->start.data(), &kOnes, features_.piece_starts, kForward);
  kernels_->gate(pieces, pieces.data());
  return pieces;
}

Network::Layer Network::pass(std::span<Row> pieces, std::span<const Block> blocks) {
  Layer layer = pool(pieces);
  for (const Block& block : blocks) layer = pool(refine(layer, block));
  return layer;
}

// Each piece learns from those that it can meet within two moves, and from both armies as a whole.
std::span<Row> Network::refine(const Layer& layer, const Block& block) {
  const auto pieces = layer.pieces;
  const auto heard = workspace_.take_zeros(pieces.size());
  kernels_->mix(heard.data(), pieces.data(), block.relations.data(), features_.piece_edges,
                kForward);
  const auto change = workspace_.take(pieces.size());
  by_side(change, {summarise(layer, block.summary).data(), 0}, pieces, block.self);
  by_side(change, {change.data()}, heard, block.neighbours);
  kernels_->gate(change, change.data());
  const auto refined = workspace_.take_zeros(pieces.size());
  const int count = static_cast<int>(pieces.size());
  kernels_->add({refined.data()}, {pieces.data()}, count, 1);
  kernels_->add({refined.data()}, {change.data()}, count, 1);
  return refined;
}

Network::Layer Network::pool(std::span<Row> pieces) {
  const auto totals = workspace_.take_zeros(2);
  for (int side = kNear, first = 0; side <= kFar; first += features_.counts[side++]) {
    kernels_->add({&totals[side], 0}, {pieces.data() + first}, features_.counts[side], 1 / 16.0F);
  }
  return {pieces, totals};
}

std::span<Row> Network::summarise(const Layer& layer, const Summary& summary) {
  const auto row = workspace_.take(1);
  kernels_->multiply(row, {&summary.bias}, factors_of(layer.totals[kNear]),
                     summary.of_side[kNear].data());
  kernels_->multiply(row, {row.data()}, factors_of(layer.totals[kFar]),
                     summary.of_side[kFar].data());
  return row;
}

void Network::by_side(std::span<Row> out, Strided<const Row> base, std::span<const Row> in,
                      const BySide<SquareMatrix>& matrices) const {
  for (int side = kNear, first = 0; side <= kFar; first += features_.counts[side++]) {
    if (features_.counts[side] == 0) continue;
    kernels_->multiply(out.subspan(first, features_.counts[side]),
                       {base.first + first * base.step, base.step}, factors_of(in[first]),
                       matrices[side].data());
  }
}

std::span<const float> Network::read_out(std::span<Row> hidden, std::span<const Row> head) {
  kernels_->gate(hidden, hidden.data());
  const auto scores = workspace_.take_numbers(hidden.size() * head.size());
  kernels_->dots(scores.data(), hidden, head);
  return scores;
}

std::span<const float> Network::move_scores() {
  if (features_.moves.empty()) return {};
  const auto context = workspace_.take(shared_.pieces.size());
  by_side(context, {&kZeros, 0}, shared_.pieces, weights_->move_context);
  const auto moves = workspace_.take(features_.moves.size());
  kernels_->multiply(moves, {summarise(shared_, weights_->move_summary).data(), 0},
                     factors_of(features_.move_features[0]), weights_->move.data());
  kernels_->mix(moves.data(), weights_->destination.data(), &kOnes, features_.move_places,
                kForward);
  kernels_->mix(moves.data(), context.data(), weights_->move_relations.data(), features_.move_edges,
                kForward);
  return read_out(moves, weights_->policy);
}

std::span<const float> Network::ending_scores() {
  const auto first = summarise(shared_, weights_->value_summary);
  kernels_->multiply(first, {first.data()}, factors_of(features_.overview),
                     weights_->value_overview.data());
  kernels_->gate(first, first.data());
  const auto second = workspace_.take(1);
  kernels_->multiply(second, {&weights_->value_bias}, factors_of(first[0]),
                     weights_->value_hidden.data());
  return read_out(second, weights_->value);
}

std::span<const float> Network::rank_scores(Evidence evidence) {
  if (features_.counts[kFar] == 0) return {};
  evidence_ = std::move(evidence);
  const auto army = workspace_.take(1);
  kernels_->multiply(army, {&kZeros}, factors_of(evidence_.army), weights_->belief_army.data());
  const auto pieces = workspace_.take_zeros(shared_.pieces.size());
  const auto enemy = pieces.subspan(features_.counts[kNear]);
  kernels_->multiply(enemy, {army.data(), 0}, factors_of(evidence_.pasts[0]),
                     weights_->belief_past.data());
  kernels_->add({pieces.data()}, {shared_.pieces.data()}, static_cast<int>(pieces.size()), 1);
  kernels_->mix(pieces.data(), weights_->belief_start.data(), &kOnes, features_.piece_starts,
                kForward);
  const Layer last = pass(pieces, weights_->belief_blocks);
  const auto hidden = workspace_.take(enemy.size());
  kernels_->multiply(hidden, {&weights_->belief_bias, 0},
                     factors_of(last.pieces[features_.counts[kNear]]),
                     weights_->belief_hidden.data());
  return read_out(hidden, weights_->belief);
}

Prospects Network::prospects() {
  Prospects prospects{};
  softmax(ending_scores(), prospects);
  return prospects;
}

RankOdds learned_odds(std::span<const float> scores, const RankOdds& even) {
  RankOdds odds{};
  for (int rank = 0; rank < kRankCount; ++rank) odds[rank] = even[rank] > 0 ? scores[rank] : kNever;
  softmax(odds, odds);
  float total = 0;
  for (int rank = 0; rank < kRankCount; ++rank) total += odds[rank] *= even[rank];
  for (float& chance : odds) chance /= total;
  return odds;
}

}  // namespace luzhanqi

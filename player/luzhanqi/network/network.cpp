#include "player/luzhanqi/network/network.h"

#include "player/luzhanqi/network/softmax.h"

namespace luzhanqi {

void Network::look(const Perception& perception, bool with_moves) {
  shared_ = pool(run_trunk(perception, with_moves, kLayout.trunk));
}

std::span<const float> Network::move_scores() {
  const Features& seen = features();
  const auto context = workspace_.rows.take(shared_.pieces.size());
  for (const int side : {kNear, kFar}) {
    kernels_.transform(of_side(context, side), {&kZeros, 0}, {of_side(shared_.pieces, side).data()},
                       weights_.matrix(kLayout.move_context[side]));
  }
  moves_ = workspace_.rows.take(seen.move_count);
  kernels_.project(moves_, {summarise(shared_, kLayout.move_summary).data(), 0},
                   seen.move_codes.data(), weights_.matrix(kLayout.move));
  kernels_.look_up({moves_.data()}, {moves_.data()}, table(kLayout.destination),
                   {seen.destinations.data(), moves_.size()});
  kernels_.mix(moves_, {moves_.data()}, context.data(), table(kLayout.move_relations),
               seen.move_edges.list());
  return read_out(moves_, kLayout.policy);
}

std::span<const float> Network::swings(int move) {
  const auto scores = workspace_.scores.take(kFightEnds);
  kernels_.dots(scores.data(), moves_.subspan(move, 1), weights_.table(kLayout.swings));
  return scores;
}

std::span<const float> Network::ending_scores() {
  const auto first = summarise(shared_, kLayout.value_summary);
  kernels_.project(first, {first.data()}, features().overview.data(),
                   weights_.matrix(kLayout.value_overview));
  kernels_.rectify(first, {&kZeros});
  const auto second = workspace_.rows.take(1);
  kernels_.transform(second, {table(kLayout.value_bias)}, {first.data()},
                     weights_.matrix(kLayout.value_hidden));
  return read_out(second, kLayout.value);
}

Prospects Network::prospects() {
  Prospects prospects{};
  softmax(ending_scores(), prospects);
  return prospects;
}

}  // namespace luzhanqi

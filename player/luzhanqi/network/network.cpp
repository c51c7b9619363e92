#include "player/luzhanqi/network/network.h"

#include "player/luzhanqi/network/softmax.h"

namespace luzhanqi {

void Network::look(const Perception& perception, bool with_moves) {
  auto pieces = run_trunk(perception, with_moves, kLayout.trunk);
  for (const Block& block : kLayout.blocks) pieces = refine(pieces, block);
  shared_ = pool(pieces);
}

std::span<const float> Network::move_scores() {
  const Features& seen = features();
  const auto context = workspace_.rows.take(shared_.pieces.size());
  for (const int side : {kNear, kFar}) {
    kernels_.transform(of_side(context, side), {&kZeros, 0}, {of_side(shared_.pieces, side).data()},
                       weights_.matrix(kLayout.move_context[side]));
  }
  const auto first = workspace_.rows.take(seen.move_count);
  kernels_.project(first, {summarise(shared_, kLayout.move_summary).data(), 0},
                   seen.move_codes.data(), weights_.matrix(kLayout.move));
  kernels_.look_up({first.data()}, {first.data()}, table(kLayout.destination),
                   {seen.destinations.data(), first.size()});
  kernels_.mix(first, {first.data()}, context.data(), table(kLayout.move_relations),
               seen.move_edges.list());
  kernels_.rectify(first, {&kZeros, 0});
  moves_ = workspace_.rows.take(first.size());
  kernels_.transform(moves_, {table(kLayout.move_bias), 0}, {first.data()},
                     weights_.matrix(kLayout.move_hidden));
  kernels_.rectify(moves_, {first.data()});
  return score(moves_, kLayout.policy);
}

std::span<const float> Network::swings(int move) {
  return score(moves_.subspan(move, 1), kLayout.swings);
}

std::span<const float> Network::sequels(int move) {
  return score(moves_.subspan(move, 1), kLayout.sequels);
}

std::span<const float> Network::fates(int side) {
  return score(of_side(shared_.pieces, side), kLayout.fates[side]);
}

std::span<const float> Network::ending_scores() {
  const auto first = summarise(shared_, kLayout.value_summary);
  kernels_.project(first, {first.data()}, features().overview.data(),
                   weights_.matrix(kLayout.value_overview));
  kernels_.rectify(first, {&kZeros});
  const auto second = workspace_.rows.take(1);
  kernels_.transform(second, {table(kLayout.value_bias)}, {first.data()},
                     weights_.matrix(kLayout.value_hidden));
  kernels_.rectify(second, {&kZeros});
  return score(second, kLayout.value);
}

Prospects Network::prospects() {
  Prospects prospects{};
  softmax(ending_scores(), prospects);
  return prospects;
}

}  // namespace luzhanqi

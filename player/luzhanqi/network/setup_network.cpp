#include "player/luzhanqi/network/setup_network.h"

#include "player/luzhanqi/network/softmax.h"

namespace luzhanqi {

SetupNetwork::Step SetupNetwork::next(std::span<const std::uint8_t> placed) {
  const Rank rank = kPlacingOrder[placed.size()];
  workspace_.clear();
  const auto hidden = workspace_.take_zeros(1);
  kernels_->add({hidden.data()}, {&weights_->setup_step[placed.size()]}, 1, 1);
  Bitboard closed = rank == Rank::Flag ? named_squares({"D1"}) : 0;
  for (std::size_t step = 0; step < placed.size(); ++step) {
    const auto& of_rank = weights_->setup_placed[index_of(kPlacingOrder[step])];
    kernels_->add({hidden.data()}, {&of_rank[placed[step]]}, 1, 0.5F);
    closed |= kHomeSquares[placed[step]].bit();
  }
  // Linear on purpose: under so noisy a gradient, rectified units die.
  const auto scores = workspace_.take_numbers(kArmySize);
  kernels_->dots(scores.data(), hidden, weights_->setup_choice[index_of(rank)]);

  Step step{scores, {}};
  for (int slot = 0; slot < kArmySize; ++slot) {
    const Square square = kHomeSquares[slot];
    const bool open = !square.in(closed) && contains(ranks_allowed_on(square), rank);
    step.odds[slot] = open ? scores[slot] : kNever;
  }
  softmax(step.odds, step.odds);
  return step;
}

Placings SetupNetwork::sample(sim::Random& random) {
  Placings placings{};
  for (std::size_t step = 0; step < placings.size(); ++step) {
    placings[step] = static_cast<std::uint8_t>(random.weighted(next({placings.data(), step}).odds));
  }
  return placings;
}

Setup setup_of(const Placings& placings, sim::Random& random) {
  Setup setup{};
  for (int step = 0; step < kArmySize; ++step) setup[placings[step]] = kPlacingOrder[step];
  return random.chance(0.5) ? mirrored(setup) : setup;
}

}  // namespace luzhanqi

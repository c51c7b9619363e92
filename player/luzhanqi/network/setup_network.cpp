#include "player/luzhanqi/network/setup_network.h"

#include "player/luzhanqi/network/softmax.h"

namespace luzhanqi {

SetupNetwork::Step SetupNetwork::next(std::span<const std::uint8_t> placed) {
  const Rank rank = kPlacingOrder[placed.size()];
  workspace_.clear();
  std::array<std::uint16_t, kArmySize> rows{};
  Bitboard closed = rank == Rank::Flag ? named_squares({"D1"}) : 0;
  for (std::size_t step = 0; step < placed.size(); ++step) {
    rows[step] = index_of(kPlacingOrder[step]) * kArmySize + placed[step];
    closed |= kHomeSquares[placed[step]].bit();
  }
  const auto hidden = workspace_.rows.take(1);
  const std::array now{static_cast<std::uint16_t>(placed.size())};
  kernels_->look_up({hidden.data()}, {&kZeros}, weights_->table(kLayout.setup_step).data(), now);
  kernels_->look_up({hidden.data(), 0}, {hidden.data(), 0},
                    weights_->table(kLayout.setup_placed).data(), {rows.data(), placed.size()});
  // Linear on purpose: under so noisy a gradient, rectified units die.
  const auto scores = workspace_.scores.take(kArmySize);
  kernels_->dots(
      scores.data(), hidden,
      weights_->table(kLayout.setup_choice).subspan(index_of(rank) * kArmySize, kArmySize));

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

#include "player/luzhanqi/training/actor.h"

#include "player/luzhanqi/network/softmax.h"

namespace luzhanqi {
namespace {

// A rollout cannot afford to renew its beliefs, so the policy must learn to play with old ones.
constexpr double kRenewals = 0.25;

}  // namespace

void Actor::apply(const Ply& ply) {
  perception_.apply(ply);
  history_.follow(perception_);
}

void Actor::renew_belief() {
  if (has_belief_ && perception_.believed_at() == perception_.knowledge().plies()) return;
  perception_.believe(beliefs_.odds(evidence()));
  has_belief_ = true;
}

Actor::Choice Actor::choose(Style style, sim::Random& random) {
  if (!has_belief_ || random.chance(kRenewals)) renew_belief();
  network_.look(perception_);
  const auto scores = network_.move_scores();
  const Features& features = network_.features();
  std::array<float, Moves::kMost> space;
  const std::span odds(space.data(), scores.size());
  for (std::size_t i = 0; i < odds.size(); ++i)
    odds[i] = style.score(scores[i], features.drives[i]);
  softmax(odds, odds);
  const int index = random.weighted(odds);
  return {features.all_moves[index], index, odds[index]};
}

}  // namespace luzhanqi

#include "player/luzhanqi/training/actor.h"

namespace luzhanqi {
namespace {

// A rollout cannot afford to renew its beliefs, so the policy must learn to play with old ones.
constexpr double kRenewals = 0.25;

}  // namespace

std::optional<Ply> Actor::hear(const Event& event) {
  const std::optional<Ply> ply = perception_.hear(event);
  if (ply) history_.follow(perception_);
  return ply;
}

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
  const MoveOdds odds = style.odds(scores, features);
  const int index = random.weighted(std::span(odds.data(), scores.size()));
  return {features.all_moves[index], index, odds[index]};
}

}  // namespace luzhanqi

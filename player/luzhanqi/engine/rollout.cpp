#include "player/luzhanqi/engine/rollout.h"

#include <algorithm>
#include <cassert>
#include <cmath>

#include "player/luzhanqi/network/impatience.h"
#include "player/luzhanqi/network/softmax.h"
#include "player/luzhanqi/quiet_limit.h"
#include "sim/luzhanqi/endings.h"

namespace luzhanqi {
namespace {

constexpr float kRolloutTemperature = 0.7F;

// The share of a rollout's utility that comes from its first plies. Later ones count for more.
float share_of_first(int first, int plies) {
  const float part = static_cast<float>(first) / plies;
  return part * part * part;
}

}  // namespace

int rollout_plies(int rounds) {
  // Two more each time that the rounds double, up to where nothing is gained.
  return std::min(6 + 2 * static_cast<int>(std::log2(1 + rounds / 6.0)), 24);
}

void Rollouts::imagine(const Setup& army, Style style) {
  enemy_style_ = style;
  start_ = World{ours_.knowledge().imagined_position(army), ours_, ours_.imagined_opponent(army)};
  start_->theirs.believe(beliefs_.odds({start_->theirs, memory_.own_history}));
  ++nodes_;
}

RolloutResult Rollouts::play(Move move, int plies, std::uint64_t seed) {
  assert(start_ && plies > 0 && plies % 2 == 0);
  World world = *start_;
  float kept = 1;
  float mean = 0;
  for (int ply = 1;; ++ply) {
    const bool last = ply == plies;
    const bool our_turn = ply % 2 == 0;
    const auto ending = advance(world, move, last);
    Prospects prospects{};
    if (ending) {
      prospects[*ending] = 1;
    } else {
      kept *= patience(world.ours.knowledge().quiet_plies());
      network_.look(our_turn ? world.ours : world.theirs, !last);
      ++nodes_;
      prospects = network_.prospects();
      if (!our_turn) std::swap(prospects[kWin], prospects[kLoss]);
    }
    prospects = faded(prospects, kept, kDraw);
    const float counted = share_of_first(ending ? plies : ply, plies);
    mean += (counted - share_of_first(ply - 1, plies)) * utility(prospects);
    if (ending || last) return {mean, prospects[kWin] + prospects[kDraw] / 2};
    move = pick_move((our_turn ? world.ours : world.theirs).knowledge(),
                     our_turn ? Style{} : enemy_style_, sim::Random::derive(seed, ply));
  }
}

std::optional<Ending> Rollouts::advance(World& world, Move move, bool last) const {
  const Knowledge& knowledge = world.ours.knowledge();
  const Seat us = knowledge.seat();
  const Ply ply = world.position.play(seen_by(world.position.to_move(), move));
  world.ours.apply(seen_by(us, ply));
  const int occurrences = memory_.repetitions.count(knowledge.arrangement().hash()) + 1;
  if (const auto result = result_after(knowledge.rules(), ply, world.position,
                                       knowledge.quiet_plies(), occurrences)) {
    return !result->winner ? kDraw : result->winner == us ? kWin : kLoss;
  }
  if (!last) world.theirs.apply(seen_by(opponent_of(us), ply));
  return std::nullopt;
}

// Samples the policy by adding noise to each score and taking the best. A move's noise depends only
// on the seed and the move, so two rollouts that differ in one corner go on alike elsewhere.
Move Rollouts::pick_move(const Knowledge& mover, Style style, std::uint64_t seed) {
  const auto scores = network_.move_scores();
  const Features& features = network_.features();
  const Bitboard goals = must_attack_now(mover) ? mover.arrangement().occupied() : kBoard;
  std::size_t best = 0;
  float best_score = kNever;
  for (std::size_t i = 0; i < scores.size(); ++i) {
    const Move move = features.all_moves[i];
    const float noise = gumbel_noise(seed + move.from.index() * kSquares + move.to.index());
    const float score = style.score(scores[i], features.drives[i]) + kRolloutTemperature * noise +
                        (move.to.in(goals) ? 0 : kNever);
    best = score > best_score ? i : best;
    best_score = std::max(best_score, score);
  }
  return features.all_moves[best];
}

}  // namespace luzhanqi

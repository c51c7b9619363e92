#include "player/luzhanqi/engine/rollout.h"

#include <algorithm>
#include <cmath>

#include "player/luzhanqi/network/impatience.h"
#include "player/luzhanqi/network/softmax.h"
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

int rollout_plies(int heats) {
  // Two more each time that the heats double, up to where nothing is gained.
  return std::min(6 + 2 * static_cast<int>(std::log2(1 + heats / 6.0)), 24);
}

void Rollouts::imagine(const Setup& army, Style style) {
  enemy_style_ = style;
  const Perception& ours = memory_.perception;
  start_ = World{ours.knowledge().imagined_position(army), ours, ours.imagined_opponent(army)};
}

RolloutResult Rollouts::play(Move move, int plies, std::uint64_t seed) {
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
    move = pick_move(our_turn ? Style{} : enemy_style_, sim::Random::derive(seed, ply));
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

// A race in which each move's luck comes from the seed and the move itself, so that two rollouts
// that differ in a corner of the board go on alike elsewhere.
Move Rollouts::pick_move(Style style, std::uint64_t seed) {
  // Noise beyond this is too rare to be worth drawing.
  constexpr double kMostNoise = 6 * kRolloutTemperature;
  const auto scores = network_.move_scores();
  const Features& features = network_.features();
  Move best;
  double best_score = kNever;
  for (std::size_t i = 0; i < scores.size(); ++i) {
    double score = style.score(scores[i], features.drives[i]);
    if (score + kMostNoise < best_score) continue;
    const Move move = features.moves[i];
    sim::Random luck(seed + move.from.index() * kSquares + move.to.index());
    score += kRolloutTemperature * gumbel_noise(luck);
    if (score > best_score) {
      best_score = score;
      best = move;
    }
  }
  return best;
}

}  // namespace luzhanqi

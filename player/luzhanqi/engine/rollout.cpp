#include "player/luzhanqi/engine/rollout.h"

#include "player/luzhanqi/network/softmax.h"
#include "sim/luzhanqi/game.h"

namespace luzhanqi {
namespace {

constexpr int kRolloutPlies = 10;
// How much of the result is left to later turns, at each of ours.
constexpr float kRolloutTrace = 0.8F;
constexpr float kRolloutTemperature = 0.7F;

}  // namespace

void Rollouts::imagine(const Setup& army, Style style) {
  enemy_style_ = style;
  const Perception& ours = memory_.perception;
  start_ = World{ours.knowledge().imagined_position(army), ours, ours.imagined_opponent(army)};
}

// The result is a blend of the values on each of our turns: early ones have less noise, and late
// ones less of the network's error.
Prospects Rollouts::play(Move move, std::uint64_t seed) {
  World world = *start_;
  Prospects blend{};
  float rest = 1;
  for (int ply = 1; ply <= kRolloutPlies; ++ply) {
    const bool last = ply == kRolloutPlies;
    if (const auto ending = advance(world, move, last)) {
      blend[*ending] += rest;
      break;
    }
    const bool our_turn = ply % 2 == 0;
    network_.look(our_turn ? world.ours : world.theirs, kDefaultMaxQuiet, !last);
    ++nodes_;
    if (our_turn) {
      const float share = last ? rest : rest * (1 - kRolloutTrace);
      const Prospects prospects = network_.prospects();
      for (int ending = 0; ending < kEndings; ++ending) blend[ending] += share * prospects[ending];
      rest -= share;
    }
    if (!last) move = pick_move(our_turn ? Style{} : enemy_style_, sim::Random::derive(seed, ply));
  }
  return blend;
}

std::optional<Ending> Rollouts::advance(World& world, Move move, bool last) const {
  const Knowledge& knowledge = world.ours.knowledge();
  const Seat us = knowledge.seat();
  const Ply ply = world.position.play(seen_by(world.position.to_move(), move));
  const Ending mover_wins = ply.mover == us ? kWin : kLoss;
  if (ply.outcome == Outcome::Flag) return mover_wins;
  world.ours.apply(seen_by(us, ply));
  if (!last) world.theirs.apply(seen_by(opponent_of(us), ply));
  if (memory_.repetitions.count(knowledge.arrangement().hash()) + 1 >= kRepetitionsToDraw) {
    return kDraw;
  }
  if (!world.position.has_legal_move()) return mover_wins;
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

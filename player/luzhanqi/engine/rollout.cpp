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
constexpr std::size_t kMostRemembered = 20'000;

// The share of a rollout's utility that comes from its first plies. Later ones count for more.
float share_of_first(int first, int plies) {
  const float part = static_cast<float>(first) / plies;
  return part * part * part;
}

// Samples the policy by adding noise to each score and taking the best. A move's noise depends only
// on the seed and the move, so two rollouts that differ in one corner go on alike elsewhere.
Move pick_move(const Opinion& opinion, std::uint64_t seed) {
  Move best = opinion.options.front().move;
  float best_score = kNever;
  for (const auto [move, score] : opinion.options) {
    const float noise = gumbel_noise(seed + number_of(move));
    const float noisy = score + kRolloutTemperature * noise;
    best = noisy > best_score ? move : best;
    best_score = std::max(best_score, noisy);
  }
  return best;
}

}  // namespace

int rollout_plies(int rounds) {
  // Two more each time that the rounds double, up to where nothing is gained.
  return std::min(6 + 2 * static_cast<int>(std::log2(1 + rounds / 4.0)), 24);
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
    const auto ending = advance(world, move, last);
    Prospects prospects{};
    if (ending) {
      prospects[*ending] = 1;
    } else {
      kept *= patience(world.ours.knowledge().quiet_plies());
      const Opinion& opinion = opinion_of(world, ply, last);
      prospects = opinion.prospects;
      if (ply % 2 != 0) std::swap(prospects[kWin], prospects[kLoss]);
      if (!last) move = pick_move(opinion, sim::Random::derive(seed, ply));
    }
    prospects = faded(prospects, kept, kDraw);
    const float counted = share_of_first(ending ? plies : ply, plies);
    mean += (counted - share_of_first(ply - 1, plies)) * utility(prospects);
    if (ending || last) return {mean, prospects[kWin] + prospects[kDraw] / 2};
  }
}

std::optional<Ending> Rollouts::advance(World& world, Move move, bool last) const {
  const Knowledge& knowledge = world.ours.knowledge();
  const Seat us = knowledge.seat();
  const Ply ply = world.position.play(seen_by(world.position.to_move(), move));
  world.ours.apply(seen_by(us, ply));
  world.line.add(ply);
  const int occurrences = memory_.repetitions.count(knowledge.arrangement().hash()) + 1;
  if (const auto result = result_after(knowledge.rules(), ply, world.position,
                                       knowledge.quiet_plies(), occurrences)) {
    return !result->winner ? kDraw : result->winner == us ? kWin : kLoss;
  }
  if (!last) world.theirs.apply(seen_by(opponent_of(us), ply));
  return std::nullopt;
}

const Opinion& Rollouts::opinion_of(const World& world, int ply, bool last) {
  const bool is_ours = ply % 2 == 0;
  Opinion* opinion = &fleeting_;
  if (is_ours && world.line.has_name()) {
    const std::uint64_t key = world.line.key(last);
    if (const auto found = remembered_.find(key); found != remembered_.end()) return found->second;
    if (remembered_.size() < kMostRemembered) opinion = &remembered_[key];
  }
  form(*opinion, is_ours ? world.ours : world.theirs, is_ours ? Style{} : enemy_style_, last);
  return *opinion;
}

void Rollouts::form(Opinion& opinion, const Perception& perception, Style style, bool last) {
  network_.look(perception, !last);
  ++nodes_;
  opinion.prospects = network_.prospects();
  if (last) return;
  const auto scores = network_.move_scores();
  const Features& features = network_.features();
  const Knowledge& mover = perception.knowledge();
  const Bitboard goals = must_attack_now(mover) ? mover.arrangement().occupied() : kBoard;
  opinion.options.resize(scores.size());
  for (std::size_t i = 0; i < scores.size(); ++i) {
    const Move move = features.all_moves[i];
    opinion.options[i] = {
        move, style.score(scores[i], features.drives[i]) + (move.to.in(goals) ? 0 : kNever)};
  }
}

}  // namespace luzhanqi

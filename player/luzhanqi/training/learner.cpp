#include "player/luzhanqi/training/learner.h"

#include "player/luzhanqi/network/softmax.h"

namespace luzhanqi {
namespace {

// The heads share layers, and these give each about the same say in them.
constexpr float kPolicyShare = 3;
constexpr float kValueShare = 2;
constexpr float kSwingShare = 1;
// What is foretold only helps those. At ten times these shares it crowds them out.
constexpr float kFateShare = 0.06F;
constexpr float kSequelShare = 0.3F;

// A move stops counting once its chance has changed by this much (proximal policy optimisation).
constexpr float kTrustRegion = 0.2F;

float safe_log(float chance) { return chance > 0 ? std::log(chance) : -30; }

}  // namespace

Losses& Losses::operator+=(const Losses& other) {
  total += other.total;
  weight += other.weight;
  entropy += other.entropy;
  value += other.value;
  hidden_pieces += other.hidden_pieces;
  belief += other.belief;
  return *this;
}

Losses Learner::learn(const MoveExperience& experience, float temperature) {
  network_.look(experience.perception);
  const auto moves = network_.move_scores();
  const auto endings = network_.ending_scores();
  const auto swings =
      experience.fight ? network_.swings(experience.choice) : std::span<const float>();
  const auto sequels = network_.sequels(experience.choice);
  const BySide<std::span<const float>> fates{network_.fates(kNear), network_.fates(kFar)};
  tape_.begin_backward(network_.workspace());
  Losses losses{.weight = experience.weight};
  policy_loss(experience, moves, temperature, losses);
  value_loss(experience, endings, losses);
  if (experience.fight) swing_loss(experience, swings, losses);
  sequel_loss(experience, sequels, losses);
  const Piece* piece = network_.features().pieces.data();
  for (auto scores : fates) {
    for (; !scores.empty(); scores = scores.subspan(kFates)) {
      fate_loss(experience.future.fates(*piece++), scores, kFateShare * experience.weight, losses);
    }
  }
  tape_.backward();
  return losses;
}

void Learner::policy_loss(const MoveExperience& experience, std::span<const float> scores,
                          float temperature, Losses& losses) {
  const auto slopes = tape_.slopes(scores);
  softmax(scores, slopes);
  std::array<float, Moves::kMost> logs;
  float entropy = 0;
  for (std::size_t i = 0; i < scores.size(); ++i) {
    logs[i] = safe_log(slopes[i]);
    entropy -= slopes[i] * logs[i];
  }
  // Beyond 3, a rare move that turned out badly would swamp its batch.
  const float ratio = slopes[experience.choice] / experience.chance;
  const float trusted = experience.advantage > 0 ? std::min(ratio, 1 + kTrustRegion)
                                                 : std::clamp(ratio, 1 - kTrustRegion, 3.0F);
  const float pull = trusted == ratio ? ratio * experience.advantage : 0;
  const float share = kPolicyShare * experience.weight;
  for (std::size_t i = 0; i < scores.size(); ++i) {
    slopes[i] *= share * (pull + temperature * (logs[i] + entropy));
  }
  slopes[experience.choice] -= share * pull;
  losses.total -= share * (trusted * experience.advantage + temperature * entropy);
  losses.entropy = experience.weight * entropy;
}

void Learner::value_loss(const MoveExperience& experience, std::span<const float> scores,
                         Losses& losses) {
  const auto slopes = tape_.slopes(scores);
  softmax(scores, slopes);
  for (int ending = 0; ending < kEndings; ++ending) {
    const float target = experience.prospects[ending];
    losses.value -= experience.weight * target * safe_log(slopes[ending]);
    slopes[ending] = kValueShare * experience.weight * (slopes[ending] - target);
  }
  losses.total += kValueShare * losses.value;
}

// The swing is a log of odds, so this is the cross-entropy of a chance to win.
void Learner::swing_loss(const MoveExperience& experience, std::span<const float> swings,
                         Losses& losses) {
  const auto [end, before, after] = *experience.fight;
  const float expected = after_swing(before, swings[end]);
  const float share = kSwingShare * experience.weight;
  tape_.slopes(swings)[end] = share * (expected - after);
  losses.total -=
      share * ((1 + after) * safe_log(1 + expected) + (1 - after) * safe_log(1 - expected)) / 2;
}

void Learner::fate_loss(const Fates& fates, std::span<const float> scores, float share,
                        Losses& losses) {
  const auto slopes = tape_.slopes(scores);
  // Cross-entropy, with one logarithm for all.
  float normaliser = 1;
  float sum = 0;
  for (int i = 0; i < kFates; ++i) {
    const float score = scores[i] + kUsualFates[i];
    const float lesser = fade(-std::abs(score));
    slopes[i] = share * ((score > 0 ? 1 : lesser) / (1 + lesser) - fates[i]);
    normaliser *= 1 + lesser;
    sum += std::max(score, 0.0F) - fates[i] * score;
  }
  losses.total += share * (sum + std::log(normaliser));
}

void Learner::sequel_loss(const MoveExperience& experience, std::span<const float> scores,
                          Losses& losses) {
  // An error in a balance counts by its square up to this, and then in proportion (Huber's loss).
  constexpr float kLargeError = 1.5F;
  const float share = kSequelShare * experience.weight;
  const Square from = network_.features().all_moves[experience.choice].from;
  const Piece mover = experience.perception.knowledge().arrangement().piece_at(from);
  fate_loss(experience.future.fates(mover), scores, share, losses);
  for (int i = 0; i < kBalances; ++i) {
    const float error = scores[kFates + i] - experience.future.balances()[i];
    const float slope = std::clamp(error, -kLargeError, kLargeError);
    tape_.slopes(scores)[kFates + i] = share / 2 * slope;
    losses.total += share / 2 * slope * (error - slope / 2);
  }
}

Losses Learner::learn(const BeliefExperience& experience) {
  const auto scores = beliefs_.rank_scores(experience.evidence);
  tape_.begin_backward(beliefs_.workspace());
  const Features& features = beliefs_.features();
  Losses losses{.hidden_pieces = 1.0 * features.counts[kFar]};
  for (int i = 0; i < features.counts[kFar]; ++i) {
    const Piece piece = features.pieces[features.counts[kNear] + i];
    const int truth = index_of(experience.army[slot_of(piece)]);
    const auto of_piece = scores.subspan(i * kRankCount, kRankCount);
    const RankOdds odds = learned_odds(of_piece, experience.evidence.perception.odds(piece));
    const auto slopes = tape_.slopes(of_piece);
    std::ranges::copy(odds, slopes.begin());
    --slopes[truth];
    losses.belief -= safe_log(odds[truth]);
  }
  tape_.backward();
  losses.total = losses.belief;
  return losses;
}

Losses Learner::learn(const SetupExperience& experience) {
  Losses losses;
  for (std::size_t step = 0; step < experience.placings.size(); ++step) {
    const auto [scores, odds] = setups_.next({experience.placings.data(), step});
    const int chosen = experience.placings[step];
    tape_.begin_backward(setups_.workspace());
    const auto slopes = tape_.slopes(scores);
    for (int slot = 0; slot < kArmySize; ++slot) slopes[slot] = experience.advantage * odds[slot];
    slopes[chosen] -= experience.advantage;
    tape_.backward();
    losses.total -= experience.advantage * safe_log(odds[chosen]);
  }
  return losses;
}

}  // namespace luzhanqi

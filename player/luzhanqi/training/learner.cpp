#include "player/luzhanqi/training/learner.h"

#include "player/luzhanqi/network/softmax.h"

namespace luzhanqi {
namespace {

// The heads share layers, and these give each about the same say in them.
constexpr float kPolicyShare = 3;
constexpr float kValueShare = 2;
constexpr float kBeliefShare = 0.08F;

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
  const auto ranks =
      experience.evidence ? network_.rank_scores(*experience.evidence) : std::span<const float>();
  tape_.begin_backward(network_.workspace());
  Losses losses{.weight = experience.weight};
  policy_loss(experience, moves, temperature, losses);
  value_loss(experience, endings, losses);
  if (experience.evidence) belief_loss(experience, ranks, losses);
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

void Learner::belief_loss(const MoveExperience& experience, std::span<const float> scores,
                          Losses& losses) {
  const Features& features = network_.features();
  for (int i = 0; i < features.counts[kFar]; ++i) {
    const Piece piece = features.pieces[features.counts[kNear] + i];
    const int truth = index_of(experience.enemy_army[slot_of(piece)]);
    const RankOdds odds =
        learned_odds(scores.subspan(i * kRankCount, kRankCount), experience.perception.odds(piece));
    const auto slopes = tape_.slopes(scores).subspan(i * kRankCount, kRankCount);
    for (int rank = 0; rank < kRankCount; ++rank) {
      slopes[rank] =
          kBeliefShare * experience.weight * (odds[rank] - (rank == truth ? 1.0F : 0.0F));
    }
    losses.belief -= experience.weight * safe_log(odds[truth]);
    losses.hidden_pieces += experience.weight;
  }
  losses.total += kBeliefShare * losses.belief;
}

double Learner::learn(const SetupExperience& experience) {
  double loss = 0;
  for (std::size_t step = 0; step < experience.placings.size(); ++step) {
    const auto [scores, odds] = setups_.next({experience.placings.data(), step});
    const int chosen = experience.placings[step];
    tape_.begin_backward(setups_.workspace());
    const auto slopes = tape_.slopes(scores);
    for (int slot = 0; slot < kArmySize; ++slot) slopes[slot] = experience.advantage * odds[slot];
    slopes[chosen] -= experience.advantage;
    tape_.backward();
    loss -= experience.advantage * safe_log(odds[chosen]);
  }
  return loss;
}

}  // namespace luzhanqi

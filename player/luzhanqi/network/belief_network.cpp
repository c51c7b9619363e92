#include "player/luzhanqi/network/belief_network.h"

#include "player/luzhanqi/network/softmax.h"
#include "player/luzhanqi/network/survey.h"

namespace luzhanqi {

Evidence::Evidence(const Perception& seen, const History& enemy_history) : perception(seen) {
  const Knowledge& knowledge = perception.knowledge();
  perception.believe(even_odds(knowledge.deductions()));
  const bool mirror = is_mirrored(knowledge);
  for (int slot = 0; slot < kArmySize; ++slot) {
    const int normal = mirror ? slot_of(kHomeSquares[slot].mirrored()) : slot;
    CodeWriter(&army[normal * kRankCount]) << perception.odds(kArmySize + slot);
  }
  CodeWriter past(pasts.data());
  for (const Square square : Squares(knowledge.arrangement().occupied(kFar))) {
    past.write(enemy_history.describe(slot_of(knowledge.arrangement().piece_at(square))));
  }
  CodeWriter grave(graves.data());
  for (const Knowledge::Fight& fight : knowledge.fights()) {
    const bool attacked = side_of(fight.attacker) == kFar;
    if (!(attacked ? removes_attacker(fight.outcome) : removes_defender(fight.outcome))) continue;
    const Piece piece = attacked ? fight.attacker : fight.defender;
    const PieceConduct& conduct = perception.conduct().of(piece);
    grave.write(enemy_history.describe(slot_of(piece))) << perception.odds(piece) << attacked;
    grave << saturating<6>(conduct.moves) << saturating<3>(conduct.wins);
    grave << kHomeSquares[slot_of(piece)].row() * kFullLevel / 4;
    ++grave_count;
  }
}

std::span<Row> BeliefNetwork::habits(const Evidence& evidence) {
  const auto army = workspace_.rows.take(1);
  kernels_.project(army, {&kZeros}, evidence.army.data(), weights_.matrix(kLayout.belief_army));
  const auto graves = workspace_.rows.take(evidence.grave_count);
  kernels_.project(graves, {&kZeros, 0}, evidence.graves.data(),
                   weights_.matrix(kLayout.belief_grave));
  kernels_.rectify(graves, {&kZeros, 0});
  const auto total = workspace_.rows.take(1);
  kernels_.pool(total.front(), graves);
  kernels_.transform(army, {army.data()}, {total.data()}, weights_.matrix(kLayout.belief_graves));
  return army;
}

std::span<const float> BeliefNetwork::rank_scores(const Evidence& evidence) {
  const auto present = run_trunk(evidence.perception, false, kLayout.belief_trunk);
  auto pieces = workspace_.rows.take(present.size());
  kernels_.look_up({pieces.data()}, {present.data()}, table(kLayout.belief_start),
                   {features().starts.data(), pieces.size()});
  const auto enemy = of_side(pieces, kFar);
  static constexpr std::array<std::uint16_t, kArmySize> kOnlyRow{};
  kernels_.look_up({enemy.data()}, {enemy.data()}, habits(evidence).data(),
                   {kOnlyRow.data(), enemy.size()});
  kernels_.project(enemy, {enemy.data()}, evidence.pasts.data(),
                   weights_.matrix(kLayout.belief_past));
  for (const Block& block : kLayout.belief_blocks) pieces = refine(pieces, block);
  const auto hidden = workspace_.rows.take(enemy.size());
  kernels_.transform(hidden, {table(kLayout.belief_bias), 0}, {of_side(pieces, kFar).data()},
                     weights_.matrix(kLayout.belief_hidden));
  kernels_.rectify(hidden, {&kZeros, 0});
  return score(hidden, kLayout.belief);
}

ArmyOdds BeliefNetwork::odds(const Evidence& evidence) {
  // The share of the odds that comes from deduction alone, for opponents unlike any in training.
  constexpr float kDoubt = 0.05F;
  ArmyOdds odds = evidence.perception.enemy_odds();
  const auto scores = rank_scores(evidence);
  for (int i = 0; i < features().counts[kFar]; ++i) {
    RankOdds& piece = odds[slot_of(features().pieces[features().counts[kNear] + i])];
    const RankOdds learned = learned_odds(scores.subspan(i * kRankCount, kRankCount), piece);
    for (int rank = 0; rank < kRankCount; ++rank) {
      piece[rank] = kDoubt * piece[rank] + (1 - kDoubt) * learned[rank];
    }
  }
  return balance_odds(evidence.perception.knowledge().deductions(), odds, 5);
}

RankOdds learned_odds(std::span<const float> scores, const RankOdds& even) {
  float best = kNever;
  for (int rank = 0; rank < kRankCount; ++rank) {
    best = std::max(best, even[rank] > 0 ? scores[rank] : kNever);
  }
  RankOdds odds{};
  for (int rank = 0; rank < kRankCount; ++rank) odds[rank] = even[rank] * fade(scores[rank] - best);
  float total = 0;
  for (const float chance : odds) total += chance;
  for (float& chance : odds) chance /= total;
  return odds;
}

}  // namespace luzhanqi

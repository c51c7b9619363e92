#include <algorithm>

#include "player/luzhanqi/network/feature_parts.h"

namespace luzhanqi {

std::array<float, kMoveFeatures> describe_move(Survey& survey, Move move, Bitboard reach) {
  const auto [from, to] = move;
  const Piece piece = survey.board.piece_at(from);
  const Rank rank = survey.knowledge.own_rank_at(from);
  const bool attacks = to.in(survey.board.occupied(kFar));
  const Matchup fight = attacks ? survey.matchup(rank, to) : Matchup{};
  const float survives = attacks ? fight[kWins] : 1;
  const Pressure danger = survey.their_attacks(rank, to, reach);
  const Pressure next = survey.our_attacks(rank, to.in(kHeadquarters) ? 0 : reach);

  float best_guard = 0;
  bool bomb_guards = false;
  for (const Square guard : Squares(reach & survey.movers[kNear] & ~from.bit())) {
    const Rank guard_rank = survey.knowledge.own_rank_at(guard);
    best_guard = std::max(best_guard, survey.prey[kNear][index_of(guard_rank)] + 0.1F);
    bomb_guards |= guard_rank == Rank::Bomb;
  }
  const auto step = [](int before, int after) { return std::clamp(before - after, -2, 2) * 0.5F; };
  const auto towards = [&](const Distances& distances) {
    return step(distances[move.from.index()], distances[move.to.index()]);
  };
  const int repeats = attacks || survey.knowledge.quiet_plies() < 3
                          ? 0
                          : survey.perception.recent_count(survey.board.hash_after(move));
  const bool shows_engineer =
      !to.in(survey.reach[from.index()]) && !survey.knowledge.has_turned_corner(piece);

  return floats(
      // The fight, if any.
      attacks, fight[kWins], fight[kTies], fight[kLoses], fight[kTakesFlag], fight[kGain],
      // What may follow on the destination.
      survives * saturating(danger.count, 1), survives * danger.chance, survives * danger.gain,
      survives * saturating(next.count, 1), survives * next.chance, survives * next.gain,
      survives * next.flag, best_guard, bomb_guards, danger.chance * best_guard,
      saturating(count_of(reach & ~(survey.board.occupied() ^ from.bit())), 4),
      // Where it leads.
      closeness(survey.to_enemy_flag(to)),
      step(survey.to_enemy_flag(from), survey.to_enemy_flag(to)), towards(survey.to_enemy_base[0]),
      towards(survey.to_enemy_base[1]), closeness(survey.to_own_flag[to.index()]),
      towards(survey.to_own_flag), towards(survey.to_enemy),
      closeness(survey.to_intruder[to.index()]), towards(survey.to_intruder),
      (to.row() - from.row()) * 0.25F, to.in(kCamps),
      // What it repeats and gives away.
      repeats > 0, repeats * 0.25F, shows_engineer, !survey.knowledge.has_moved(piece));
}

}  // namespace luzhanqi

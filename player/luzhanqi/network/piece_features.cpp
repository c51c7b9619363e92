#include <algorithm>

#include "player/luzhanqi/network/feature_parts.h"

namespace luzhanqi {
namespace {

struct Contact {
  Pressure threatens;
  Pressure threatened;
};

Contact own_contact(Survey& survey, Square square) {
  const Rank rank = survey.knowledge.own_rank_at(square);
  const Bitboard straight = survey.reach[square.index()];
  Bitboard reach =
      rank == Rank::Engineer ? engineer_reach(square, survey.board.occupied()) : straight;
  if (!square.in(survey.movers[kNear])) reach = 0;
  return {survey.our_attacks(rank, reach), survey.their_attacks(rank, square, straight)};
}

Contact enemy_contact(Survey& survey, Square square) {
  const auto merge = [](Pressure& best, const Pressure& one) {
    best = {best.count + one.count, std::max(best.chance, one.chance),
            std::max(best.gain, one.gain), std::max(best.flag, one.flag)};
  };
  Contact contact;
  for (const Square ours : Squares(survey.reach[square.index()] & survey.board.occupied(kNear))) {
    const Rank rank = survey.knowledge.own_rank_at(ours);
    merge(contact.threatens, survey.their_attacks(rank, ours, square.bit()));
    if (ours.in(survey.movers[kNear]))
      merge(contact.threatened, survey.our_attacks(rank, square.bit()));
  }
  return contact;
}

}  // namespace

std::array<float, kPieceFeatures> describe_piece(Survey& survey, Square square) {
  const Piece piece = survey.board.piece_at(square);
  const int side = side_of(piece);
  const RankOdds& odds = survey.perception.odds(piece);
  const PieceConduct& conduct = survey.perception.conduct().of(piece);
  const auto renown_met = [&](Response response) {
    const int met = conduct.winner_met[response];
    return met == 0 ? 0 : 0.2F + survey.renown[(1 - side) * kArmySize + met - 1];
  };
  const auto [threatens, threatened] =
      side == kNear ? own_contact(survey, square) : enemy_contact(survey, square);
  const int at = square.index();
  const Bitboard reach = survey.reach[at];
  const bool moves = square.in(survey.movers[side]);
  const int to_goal = side == kNear ? survey.to_enemy_flag(square) : survey.to_own_flag[at];
  const int to_home = side == kNear ? survey.to_own_flag[at] : survey.to_enemy_flag(square);
  const int idle = survey.knowledge.plies() - conduct.last_moved;

  return floats(
      // What it is.
      odds[0], odds[1], odds[2], odds[3], odds[4], odds[5], odds[6], odds[7], odds[8], odds[9],
      odds[10], odds[11], 2 * expected(odds, kStrengths), expected(odds, survey.supremacy[side]),
      expected(odds, survey.prey[side]), moves,
      // What its opponent has seen of it.
      conduct.moves > 0, saturating(conduct.moves, 6), survey.knowledge.has_turned_corner(piece),
      saturating(conduct.attacks, 1), conduct.wins > 0, saturating(conduct.wins, 3),
      survey.renown[piece], idle < 2, 1 - saturating(idle, 8),
      saturating(conduct.responses[kApproached], 2), saturating(conduct.responses[kLeft], 2),
      saturating(conduct.responses[kSpared], 2), renown_met(kApproached), renown_met(kLeft),
      renown_met(kSpared),
      // What it can do and suffer at once.
      saturating(threatens.count, 1), threatens.chance, threatens.gain, threatens.flag,
      saturating(threatened.count, 1), threatened.chance, threatened.gain,
      saturating(count_of(reach & ~survey.board.occupied()), 4),
      saturating(count_of(reach & survey.movers[side]), 1),
      // Where it stands.
      square.in(kCamps), square.in(kRailroad), closeness(to_goal), moves && to_goal <= 2,
      moves && to_goal <= 4, closeness(to_home),
      closeness(side == kNear ? survey.to_intruder[at] : survey.to_own_decoy[at]),
      closeness(side == kNear ? survey.to_enemy[at] : survey.to_intruder[at]));
}

}  // namespace luzhanqi

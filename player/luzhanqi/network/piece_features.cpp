#include <algorithm>

#include "player/luzhanqi/network/feature_parts.h"

namespace luzhanqi {
namespace {

// Of each vector's numbers.
Four totals(Four a, Four b, Four c, Four d) {
  const auto halved = [](Four left, Four right) {
    return __builtin_shufflevector(left, right, 0, 2, 4, 6) +
           __builtin_shufflevector(left, right, 1, 3, 5, 7);
  };
  return halved(halved(a, b), halved(c, d));
}

// The best attacks between one piece and all that oppose it, and how many there are.
struct Contact {
  Eight best;
  Bitboard targets;
  Bitboard attackers;
};

Contact own_contact(const Survey& survey, Square square) {
  const Rank rank = survey.knowledge.own_rank_at(square);
  const Bitboard straight = survey.reach[square.index()];
  const bool moves = square.in(survey.movers[kNear]);
  const bool is_exposed = !square.in(kCamps);
  Eight best = possible(survey.matchups.pressure(rank, straight), moves, is_exposed);
  Bitboard reach = moves ? straight : 0;
  if (rank == Rank::Engineer && square.in(kRailroad)) {
    reach = engineer_reach(square, survey.board.occupied());
    best =
        possible(survey.matchups.pressure(rank, reach), true, false) | possible(best, false, true);
  }
  return {best, reach & survey.board.occupied(kFar) & ~kCamps,
          is_exposed ? straight & survey.movers[kFar] : 0};
}

Contact enemy_contact(const Survey& survey, Square square) {
  const Bitboard ours = survey.reach[square.index()] & survey.board.occupied(kNear);
  Eight best{};
  for (const Square other : Squares(ours)) {
    const Eight one = possible(survey.matchups.between(survey.knowledge.own_rank_at(other), square),
                               other.in(survey.movers[kNear]), !other.in(kCamps));
    best = highest(best, one);
  }
  return {best, square.in(survey.movers[kFar]) ? ours & ~kCamps : 0,
          square.in(kCamps) ? 0 : ours & survey.movers[kNear]};
}

}  // namespace

Eight describe_piece(const Survey& survey, Square square, int side, CodeWriter& out) {
  const Piece piece = survey.board.piece_at(square);
  const bool moves = square.in(survey.movers[side]);

  // What it is, and how sure that is.
  const RankOdds& odds = survey.perception.odds(piece);
  const auto mean = [&](const RankOdds& values) { return parts_of_mean(odds, values); };
  out << odds << moves;
  out << totals(1.9F * mean(kStrengths), mean(survey.supremacy[side]), mean(survey.prey[side]),
                mean(odds));

  // What its opponent has seen of it.
  const PieceConduct& conduct = survey.perception.conduct().of(piece);
  const int idle = std::min(survey.knowledge.plies() - conduct.last_moved, UINT8_MAX);
  out << (conduct.moves > 0) << saturating<6>(conduct.moves);
  out << survey.knowledge.has_turned_corner(piece) << saturating<1>(conduct.attacks);
  out << (conduct.wins > 0) << saturating<3>(conduct.wins) << int{survey.renown[piece]};
  out << (idle < 2) << kFullLevel - saturating<8>(idle);
  out << (conduct.last_moved > survey.perception.believed_at());
#pragma GCC unroll 3
  for (int response = 0; response < kResponses; ++response) {
    const int met = conduct.winner_met[response];
    const int any = met != 0 ? 1 : 0;
    out << saturating<2>(conduct.responses[response]);
    out << (level_of(0.2F) + survey.renown[(1 - side) * kArmySize + met - any]) * any;
  }

  // What it can do and suffer at once.
  const auto [best, targets, attackers] =
      side == kNear ? own_contact(survey, square) : enemy_contact(survey, square);
  const Bitboard reach = survey.reach[square.index()];
  out << best << saturating<1>(count_of(targets)) << saturating<1>(count_of(attackers));
  out << saturating<4>(count_of(reach & ~survey.board.occupied()));
  out << saturating<1>(count_of(reach & survey.movers[side]));

  // Whether it can get away.
  const Bitboard perils = side == kNear ? survey.matchups.perils(survey.knowledge.setup()[piece])
                                        : survey.matchups.enemy_perils(square);
  const Bitboard exits = moves ? reach & ~survey.board.occupied() & ~kHeadquarters : 0;
  out << saturating<1>(count_of(exits & ~perils)) << saturating<1>(count_of(exits & kCamps));
  out << square.in(perils) << (square.in(perils) && (exits & ~perils) == 0);

  // Where it stands.
  const Eight distances = survey.distances(square);
  const int to_goal = distances[side == kNear ? kEnemyFlag : kOwnFlag] + (moves ? 0 : kFarAway);
  out << closeness(distances) << (to_goal <= 2) << (to_goal <= 4) << square.in(kCamps);
  return best;
}

}  // namespace luzhanqi

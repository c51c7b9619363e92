#include "player/luzhanqi/network/survey.h"

#include <algorithm>
#include <optional>

#include "player/luzhanqi/material.h"

namespace luzhanqi {
namespace {

Matchup certain_matchup(const Fights& fights, Rank ours, Rank theirs) {
  const auto scaled = [](float gain) { return std::min(gain / 10, 2.0F); };
  Matchup matchup{};
  const Outcome attack = theirs == Rank::Flag ? Outcome::Flag : fights(ours, theirs);
  matchup[kWins] = attack == Outcome::Win;
  matchup[kTies] = attack == Outcome::Tie;
  matchup[kLoses] = attack == Outcome::Loss;
  matchup[kTakesFlag] = attack == Outcome::Flag;
  matchup[kGain] = scaled(attack_gain(fights, ours, theirs));
  if (is_mobile(theirs)) {
    matchup[kWeFall] = removes_defender(fights(theirs, ours));
    matchup[kItsGain] = scaled(attack_gain(fights, theirs, ours));
  }
  return matchup;
}

// A thread surveys thousands of positions under the same rules, so it keeps its latest table.
const MatchupTable& certain_matchups(const Fights& fights) {
  thread_local std::optional<Fights> tabled;
  thread_local MatchupTable table;
  if (tabled == fights) return table;
  tabled = fights;
  for (const Rank ours : kRanks) {
    for (const Rank theirs : kRanks) {
      table[index_of(ours)][index_of(theirs)] = certain_matchup(fights, ours, theirs);
    }
  }
  return table;
}

}  // namespace

std::array<float, kPieces> renown_of(const Perception& perception) {
  std::array<float, kPieces> renown{};
  for (const Knowledge::Fight& record : perception.knowledge().fights()) {
    if (record.outcome == Outcome::Tie) continue;
    const bool won = record.outcome == Outcome::Win;
    float& best = renown[won ? record.attacker : record.defender];
    best = std::max(best,
                    expected(perception.odds(won ? record.defender : record.attacker), kStrengths));
  }
  return renown;
}

Survey::Survey(const Perception& seen)
    : perception(seen),
      knowledge(seen.knowledge()),
      board(knowledge.arrangement()),
      renown(renown_of(seen)),
      certain_matchups_(certain_matchups(knowledge.rules().fights)),
      mirror_(is_mirrored(knowledge)) {
  for (int square = 0; square < kSquares; ++square) {
    reach[square] = straight_reach(Square(square), board.occupied());
  }
  count_forces();
  measure_distances();
}

void Survey::count_forces() {
  for (const Square square : Squares(board.occupied() & ~kHeadquarters)) {
    const Piece piece = board.piece_at(square);
    const RankOdds odds = perception.odds(piece);
    for (int rank = 0; rank < kRankCount; ++rank) alive[side_of(piece)][rank] += odds[rank];
    if ((knowledge.possible_ranks(piece) & kMobileRanks) != 0)
      movers[side_of(piece)] |= square.bit();
  }
  for (const int side : {kNear, kFar}) {
    const RankOdds& opposing = alive[1 - side];
    float officers = 0;
    for (int rank = kRankCount - 1; rank >= index_of(Rank::Engineer); --rank) {
      supremacy[side][rank] = 1 / (1 + officers + 0.5F * opposing[rank]);
      officers += opposing[rank];
    }
    float weaker = 0;
    for (int rank = index_of(Rank::Engineer); rank < kRankCount; ++rank) {
      prey[side][rank] = weaker / (officers + 0.1F);
      weaker += opposing[rank];
    }
  }
}

void Survey::measure_distances() {
  const auto to = [&](Bitboard targets) {
    return distances_to(targets, board.occupied(), board.occupied() & kCamps);
  };
  for (const int i : {0, 1}) {
    const Square base = normal(Square(1 + 2 * i, kRows - 1));
    to_enemy_base[i] = to(base.bit());
    if (base.in(board.occupied(kFar))) {
      flag_odds[i] = perception.odds(board.piece_at(base))[index_of(Rank::Flag)];
    }
  }
  to_own_flag = to(normal(Square(1, 0)).bit());
  to_own_decoy = to(normal(Square(3, 0)).bit());
  to_enemy = to(movers[kFar]);
  Bitboard intruders = 0;
  int nearest = kFarAway;
  for (const Square square : Squares(movers[kFar])) {
    const int distance = to_own_flag[square.index()];
    if (distance < nearest) intruders = 0;
    nearest = std::min(nearest, distance);
    if (distance == nearest) intruders |= square.bit();
  }
  to_intruder = to(intruders);
}

const Matchup& Survey::matchup(Rank ours, Square enemy) {
  const Piece piece = board.piece_at(enemy);
  Matchup& result = matchups_[slot_of(piece)][index_of(ours)];
  if (contains(known_matchups_[slot_of(piece)], ours)) return result;
  known_matchups_[slot_of(piece)] |= only(ours);
  const RankOdds& odds = perception.odds(piece);
  Matchup sum{};
  for (int theirs = 0; theirs < kRankCount; ++theirs) {
#pragma GCC unroll 8
    for (std::size_t i = 0; i < sum.size(); ++i) {
      sum[i] += odds[theirs] * certain_matchups_[index_of(ours)][theirs][i];
    }
  }
  return result = sum;
}

Pressure Survey::our_attacks(Rank rank, Bitboard within) {
  Pressure best;
  for (const Square target : Squares(within & board.occupied(kFar) & ~kCamps)) {
    const Matchup& odds = matchup(rank, target);
    best = {best.count + 1, std::max(best.chance, odds[kWins]), std::max(best.gain, odds[kGain]),
            std::max(best.flag, odds[kTakesFlag])};
  }
  return best;
}

Pressure Survey::their_attacks(Rank rank, Square square, Bitboard within) {
  Pressure best;
  if (square.in(kCamps)) return best;
  for (const Square attacker : Squares(within & movers[kFar])) {
    const Matchup& odds = matchup(rank, attacker);
    best = {best.count + 1, std::max(best.chance, odds[kWeFall]),
            std::max(best.gain, odds[kItsGain]), rank == Rank::Flag ? 1.0F : 0.0F};
  }
  return best;
}

Bitboard Survey::second_reach(Square square) const {
  const Bitboard first = reach[square.index()];
  Bitboard second = 0;
  for (const Square stop : Squares(first & ~board.occupied() & ~kHeadquarters)) {
    second |= reach[stop.index()];
  }
  return second & ~first & ~square.bit();
}

int Survey::to_enemy_flag(Square square) const {
  const auto distance = [&](int i) {
    return flag_odds[i] > 0.1F ? int{to_enemy_base[i][square.index()]} : kFarAway;
  };
  return std::min(distance(0), distance(1));
}

}  // namespace luzhanqi

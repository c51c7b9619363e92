#include "player/luzhanqi/network/survey.h"

#include <algorithm>
#include <cstring>
#include <optional>

#include "player/luzhanqi/material.h"

namespace luzhanqi {
namespace {

// By the enemy's rank, our rank, and Expectation.
using MatchupTable = std::array<std::array<std::int16_t, kRankCount * 8>, kRankCount>;

// Odds are rounded to this many bits, so that their products with levels fit in 16.
constexpr int kOddsBits = 7;

// As they are, and mirrored.
constexpr auto kSquareNames = [] {
  std::array<std::array<Square, kSquares>, 2> names{};
  for (const Square square : Squares(kBoard)) {
    names[0][square.index()] = square;
    names[1][square.index()] = square.mirrored();
  }
  return names;
}();

constexpr auto kRowsToGo = [] {
  Distances to_go{};
  for (const Square square : Squares(kBoard)) to_go[square.index()] = kRows - 1 - square.row();
  return to_go;
}();

void put_matchup(const Fights& fights, Rank ours, Rank theirs, std::int16_t* levels) {
  // Rounded odds may add up to a little over 1, and must not carry a level past the last code.
  const auto scaled = [](float gain) { return level_of(std::min(gain / 10, 1.875F)); };
  const Outcome attack = theirs == Rank::Flag ? Outcome::Flag : fights(ours, theirs);
  levels[kWins] = level_of(attack == Outcome::Win);
  levels[kTies] = level_of(attack == Outcome::Tie);
  levels[kLoses] = level_of(attack == Outcome::Loss);
  levels[kTakesFlag] = level_of(attack == Outcome::Flag);
  levels[kGain] = scaled(attack_gain(fights, ours, theirs));
  const bool moves = is_mobile(theirs);
  levels[kWeFall] = level_of(moves && removes_defender(fights(theirs, ours)));
  levels[kLosesFlag] = level_of(moves && ours == Rank::Flag);
  levels[kItsGain] = moves ? scaled(attack_gain(fights, theirs, ours)) : 0;
}

// A thread surveys thousands of positions under the same rules, so it keeps its latest table.
[[gnu::noinline]] const MatchupTable& certain_matchups(const Fights& fights) {
  thread_local std::optional<Fights> tabled;
  alignas(64) thread_local MatchupTable table;
  if (tabled && std::memcmp(&*tabled, &fights, sizeof fights) == 0) return table;
  tabled = fights;
  for (const Rank ours : kRanks) {
    for (const Rank theirs : kRanks) {
      put_matchup(fights, ours, theirs, &table[index_of(theirs)][index_of(ours) * 8]);
    }
  }
  return table;
}

}  // namespace

Survey::Survey(const Perception& seen)
    : perception(seen),
      knowledge(seen.knowledge()),
      board(knowledge.arrangement()),
      counts{count_of(board.occupied(kNear)), count_of(board.occupied(kFar))},
      names_(kSquareNames[is_mirrored(knowledge) ? 1 : 0]) {
  find_reach();
  count_forces();
  weigh_forces();
  measure_distances();
  find_matchups();
}

// Without a branch, so that the compiler takes several squares at once.
void Survey::find_reach() {
  static constexpr auto kBits = [] {
    std::array<Bitboard, 64> bits{};
    for (const Square square : Squares(kBoard)) bits[square.index()] = square.bit();
    return bits;
  }();
  const Bitboard empty = ~board.occupied();
  for (std::size_t i = 0; i < kBits.size(); ++i) {
    const Bitboard first = detail::travel_any_way(kBits[i], empty);
    reach[i] = first;
    second_reach[i] =
        detail::travel_any_way(first & empty & ~kHeadquarters, empty) & ~first & ~kBits[i];
  }
}

void Survey::count_forces() {
  std::uint8_t row = 0;
  for (const Square square : Squares(board.occupied(kNear))) {
    row_at[square.index()] = row++;
    const Rank rank = knowledge.own_rank_at(square);
    const Bitboard free = square.bit() & ~kHeadquarters;
    alive[kNear][index_of(rank)] += free != 0 ? 1 : 0;
    const Bitboard mover = is_mobile(rank) ? free : 0;
    movers[kNear] |= mover;
    bombs |= rank == Rank::Bomb ? mover : 0;
    for (int bit = 0; bit < 4; ++bit)
      rank_bits_[bit] |= mover & -Bitboard(index_of(rank) >> bit & 1);
  }
  for (const Square square : Squares(board.occupied(kFar))) row_at[square.index()] = row++;
  RankOdds enemies{};
  for (const Square square : Squares(board.occupied(kFar) & ~kHeadquarters)) {
    const int slot = board.piece_at(square) - kArmySize;
    const RankOdds& odds = perception.enemy_odds()[slot];
    for (int rank = 0; rank < kRankCount; ++rank) enemies[rank] += odds[rank];
    movers[kFar] |= (knowledge.deductions().possible(slot) & kMobileRanks) != 0 ? square.bit() : 0;
  }
  alive[kFar] = enemies;
}

void Survey::weigh_forces() {
  for (const int side : {kNear, kFar}) {
    const RankOdds& opposing = alive[1 - side];
    float officers = 0;
    for (int rank = kRankCount - 1; rank >= index_of(Rank::Engineer); --rank) {
      supremacy[side][rank] = 1 / (1 + officers + 0.5F * opposing[rank]);
      officers += opposing[rank];
    }
    const float share = 1 / (officers + 0.1F);
    float weaker = 0;
    for (int rank = index_of(Rank::Engineer); rank < kRankCount; ++rank) {
      prey[side][rank] = weaker * share;
      weaker += opposing[rank];
    }
  }
  for (int rank = index_of(Rank::Bomb); rank < kRankCount; ++rank) {
    guard_levels_[rank] = level_of(prey[kNear][rank] + 0.1F);
  }
  for (const Knowledge::Fight& record : knowledge.fights()) {
    const bool won = record.outcome == Outcome::Win;
    const int beaten =
        level_of(expected(perception.odds(won ? record.defender : record.attacker), kStrengths));
    std::uint8_t& best = renown[won ? record.attacker : record.defender];
    best = std::max<int>(best, record.outcome == Outcome::Tie ? 0 : beaten);
  }
}

void Survey::measure_distances() {
  const Bitboard camped = board.occupied() & kCamps;
  const std::array bases{normal(Square(1, kRows - 1)), normal(Square(3, kRows - 1))};
  const auto fixed =
      distances_to(std::array{bases[0].bit(), bases[1].bit(), normal(Square(1, 0)).bit(),
                              normal(Square(3, 0)).bit()},
                   board.occupied(), camped);
  const Distances& to_own_flag = fixed[2];
  Distances to_enemy_flag;
  to_enemy_flag.fill(kFarAway);
  for (const int i : {0, 1}) {
    if (!bases[i].in(board.occupied(kFar))) continue;
    flag_odds[i] = perception.odds(board.piece_at(bases[i]))[index_of(Rank::Flag)];
    if (flag_odds[i] <= 0.1F) continue;
    for (std::size_t at = 0; at < to_enemy_flag.size(); ++at) {
      to_enemy_flag[at] = std::min(to_enemy_flag[at], fixed[i][at]);
    }
  }

  std::array<Bitboard, kFarAway + 1> at_distance{};
  int nearest = kFarAway;
  for (const Square square : Squares(movers[kFar])) {
    at_distance[to_own_flag[square.index()]] |= square.bit();
    nearest = std::min<int>(nearest, to_own_flag[square.index()]);
  }
  const auto moving =
      distances_to(std::array{movers[kFar], at_distance[nearest]}, board.occupied(), camped);
  for (std::size_t at = 0; at < to_own_flag.size(); ++at) {
    std::int16_t* of_square = &distances_[at * kGoals];
    of_square[kEnemyFlag] = to_enemy_flag[at];
    of_square[kOppositeBase] = fixed[0][at];
    of_square[kOtherBase] = fixed[1][at];
    of_square[kOwnFlag] = to_own_flag[at];
    of_square[kOwnDecoy] = fixed[3][at];
    of_square[kEnemyMover] = moving[0][at];
    of_square[kIntruder] = moving[1][at];
    of_square[kLastRow] = kRowsToGo[at];
  }
}

void Survey::find_matchups() {
  const MatchupTable& certain = certain_matchups(knowledge.rules().fights);
  auto* matchups = matchups_.begin();
  for (const Square square : Squares(board.occupied(kFar))) {
    const RankOdds& odds = perception.enemy_odds()[board.piece_at(square) - kArmySize];
    std::array<int, kRankCount> shares;
    for (int rank = 0; rank < kRankCount; ++rank) {
      shares[rank] = (static_cast<int>(odds[rank] * (2 << kOddsBits)) + 1) >> 1;
    }
    std::array<std::int16_t, kRankCount * 8> levels;
    for (std::size_t i = 0; i < levels.size(); ++i) {
      std::int16_t sum = 1 << (kOddsBits - 1);
#pragma GCC unroll 12
      for (int rank = 0; rank < kRankCount; ++rank) {
        sum = static_cast<std::int16_t>(sum +
                                        static_cast<std::int16_t>(shares[rank]) * certain[rank][i]);
      }
      levels[i] = static_cast<std::int16_t>(sum >> kOddsBits);
    }
    std::memcpy(matchups, &levels, sizeof levels);
    if (square.in(kCamps | kHeadquarters)) {
      for (Eight& each : *matchups) {
        each = possible(each, !square.in(kCamps), square.in(kCamps));
      }
    }
    ++matchups;
  }
}

Eight Survey::pressure(Rank rank, Bitboard within) const {
  Eight best{};
  for (const Square enemy : Squares(within & board.occupied(kFar))) {
    const Eight one = matchup(rank, enemy);
    best = one > best ? one : best;
  }
  return best;
}

int Survey::best_guard(Bitboard within) const {
  int rank = 0;
#pragma GCC unroll 4
  for (int bit = 3; bit >= 0; --bit) {
    const Bitboard any_higher = (within & rank_bits_[bit]) != 0 ? 1 : 0;
    within &= rank_bits_[bit] | (any_higher - 1);
    rank = 2 * rank + static_cast<int>(any_higher);
  }
  return guard_levels_[rank];
}

}  // namespace luzhanqi

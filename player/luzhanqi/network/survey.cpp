#include "player/luzhanqi/network/survey.h"

#include <algorithm>
#include <cstring>
#include <optional>

#include "player/luzhanqi/material.h"
#include "player/luzhanqi/network/features.h"

namespace luzhanqi {
namespace {

// Against one enemy: by our rank and Expectation, and then the levels that its Regards round.
constexpr int kFirstRegard = kRankCount * 8;
using Matchups = std::array<std::int16_t, kFirstRegard + sizeof(Regards)>;
using MatchupTable = std::array<Matchups, kRankCount>;  // By the enemy's rank.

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

// By the rank regarded.
constexpr auto kOwnRegards = [] {
  std::array<Regards, kRankCount> regards{};
  for (const Rank other : kRanks) {
    for (const Rank rank : kRanks) {
      regards[index_of(other)][index_of(rank)] =
          other == Rank::Bomb ? 3 : (is_mobile(other) ? static_cast<int>(other > rank) : 2);
    }
  }
  return regards;
}();

// From 0 to just under the full level. A bomb does well to meet a strong piece.
std::int16_t regard_level(const Fights& fights, Rank ours, Rank theirs) {
  const Outcome outcome = fights(ours, theirs);
  const float merit = ours == Rank::Bomb        ? worth_of(theirs) / 12
                      : outcome == Outcome::Tie ? 0.35F
                                                : static_cast<float>(outcome != Outcome::Loss);
  return level_of(std::min(merit, 0.92F));
}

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
      Matchups& levels = table[index_of(theirs)];
      put_matchup(fights, ours, theirs, &levels[index_of(ours) * 8]);
      levels[kFirstRegard + index_of(ours)] = regard_level(fights, ours, theirs);
    }
  }
  return table;
}

Matchups mean_of(const MatchupTable& certain, const RankOdds& odds) {
  using Sixteen = std::int16_t __attribute__((vector_size(32)));
  std::array<int, kRankCount> shares;
  for (int rank = 0; rank < kRankCount; ++rank) {
    shares[rank] = (static_cast<int>(odds[rank] * (2 << kOddsBits)) + 1) >> 1;
  }
  Sixteen sums[sizeof(Matchups) / sizeof(Sixteen)] = {};
  for (int rank = 0; rank < kRankCount; ++rank) {
#pragma GCC unroll 8
    for (std::size_t i = 0; i < std::size(sums); ++i) {
      Sixteen levels;
      std::memcpy(&levels, &certain[rank][16 * i], sizeof levels);
      sums[i] += levels * static_cast<std::int16_t>(shares[rank]);
    }
  }
  Matchups means;
#pragma GCC unroll 8
  for (std::size_t i = 0; i < std::size(sums); ++i) {
    const Sixteen rounded = (sums[i] + (1 << (kOddsBits - 1))) >> kOddsBits;
    std::memcpy(&means[16 * i], &rounded, sizeof rounded);
  }
  return means;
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
  find_perils();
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
  ranks_.fill(kRankCount);
  std::uint8_t row = 0;
  for (const Square square : Squares(board.occupied(kNear))) {
    const Rank rank = knowledge.own_rank_at(square);
    ranks_[row] = index_of(rank);
    regards_[row] = kOwnRegards[index_of(rank)];
    row_at[square.index()] = row++;
    const Bitboard free = square.bit() & ~kHeadquarters;
    alive[kNear][index_of(rank)] += free != 0 ? 1 : 0;
    const Bitboard mover = is_mobile(rank) ? free : 0;
    movers[kNear] |= mover;
    bombs |= rank == Rank::Bomb ? mover : 0;
    for (int bit = 0; bit < 4; ++bit)
      rank_bits_[bit] |= mover & -Bitboard(index_of(rank) >> bit & 1);
  }
  for (const Square square : Squares(board.occupied(kFar))) row_at[square.index()] = row++;
  Fours enemies{};
  for (const Square square : Squares(board.occupied(kFar) & ~kHeadquarters)) {
    const int slot = board.piece_at(square) - kArmySize;
    const Fours odds = fours_of(perception.enemy_odds()[slot]);
    enemies = {enemies[0] + odds[0], enemies[1] + odds[1], enemies[2] + odds[2]};
    movers[kFar] |= (knowledge.deductions().possible(slot) & kMobileRanks) != 0 ? square.bit() : 0;
  }
  alive[kFar] = std::bit_cast<RankOdds>(enemies);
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

// Pieces that are nearly level count alike, so that a mirrored game has the mirrored answer.
Bitboard Survey::enemy_champion() const {
  constexpr int kGrades = 16;
  std::array<Bitboard, kGrades + 2> graded{};
  int best = 0;
  for (const Square square : Squares(movers[kFar])) {
    const float strength = expected(perception.odds(board.piece_at(square)), kStrengths);
    const int grade = (static_cast<int>(strength * (2 * kGrades)) + 1) / 2;
    graded[grade] |= square.bit();
    best = std::max(best, grade);
  }
  return graded[best];
}

void Survey::measure_distances() {
  const Bitboard camped = board.occupied() & kCamps;
  const std::array bases{normal(Square(1, kRows - 1)), normal(Square(3, kRows - 1))};
  const auto fixed =
      distances_to(std::array{bases[0].bit(), bases[1].bit(), normal(Square(1, 0)).bit(),
                              strongest(movers[kNear]).first},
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
  for (const Square square : Squares(movers[kFar])) {
    at_distance[to_own_flag[square.index()]] |= square.bit();
    leads[kFar] = std::min<int>(leads[kFar], to_own_flag[square.index()]);
  }
  for (const Square square : Squares(movers[kNear])) {
    leads[kNear] = std::min<int>(leads[kNear], to_enemy_flag[square.index()]);
  }
  // The last set only fills the vector.
  const auto moving =
      distances_to(std::array{movers[kFar], at_distance[leads[kFar]], enemy_champion(), Bitboard{}},
                   board.occupied(), camped);
  for (std::size_t at = 0; at < to_own_flag.size(); ++at) {
    std::int16_t* of_square = &distances_[at * kGoals];
    of_square[kEnemyFlag] = to_enemy_flag[at];
    of_square[kOppositeBase] = fixed[0][at];
    of_square[kOtherBase] = fixed[1][at];
    of_square[kOwnFlag] = to_own_flag[at];
    of_square[kOwnChampion] = fixed[3][at];
    of_square[kEnemyMover] = moving[0][at];
    of_square[kIntruder] = moving[1][at];
    of_square[kEnemyChampion] = moving[2][at];
  }
}

void Survey::find_matchups() {
  const MatchupTable& certain = certain_matchups(knowledge.rules().fights);
  auto* matchups = matchups_.begin();
  for (const Square square : Squares(board.occupied(kFar))) {
    const RankOdds& odds = perception.enemy_odds()[board.piece_at(square) - kArmySize];
    const Matchups levels = mean_of(certain, odds);
    std::memcpy(matchups, &levels, sizeof *matchups);
    Regards regards;
    for (std::size_t i = 0; i < regards.size(); ++i) {
      regards[i] = levels[kFirstRegard + i] / (kFullLevel / kRegards);
    }
    regards_[row_at[square.index()]] = regards;
    if (square.in(kCamps | kHeadquarters)) {
      for (Eight& each : *matchups) {
        each = possible(each, !square.in(kCamps), square.in(kCamps));
      }
    }
    ++matchups;
  }
}

void Survey::find_perils() {
  constexpr int kEngineer = index_of(Rank::Engineer);
  for (const Square square : Squares(board.occupied(kFar))) {
    const int row = row_at[square.index()];
    int master = kRankCount;
    for (int rank = kEngineer + 1; rank < kRankCount; ++rank) master -= regards_[row][rank] / 2;
    masters_[row - counts[kNear]] = master;
    perils_[master - 1] |= square.in(movers[kFar]) ? reach[square.index()] & ~kCamps : 0;
  }
  for (const Square square : Squares(movers[kNear])) {
    covers_[ranks_[row_at[square.index()]]] |= reach[square.index()] & ~kCamps;
  }
  for (int rank = kRankCount - 1; rank >= 0; --rank) {
    perils_[rank] |= perils_[rank + 1];
    covers_[rank] |= covers_[rank + 1];
  }
  for (const Square square : Squares(board.occupied(kNear))) {
    imperilled |= perils_[ranks_[row_at[square.index()]]] & square.bit();
  }
}

Eight Survey::pressure(Rank rank, Bitboard within) const {
  Eight best{};
  for (const Square enemy : Squares(within & board.occupied(kFar))) {
    best = highest(best, matchup(rank, enemy));
  }
  return best;
}

int Survey::best_guard(Bitboard within) const { return guard_levels_[strongest(within).second]; }

std::pair<Bitboard, int> Survey::strongest(Bitboard within) const {
  int rank = 0;
#pragma GCC unroll 4
  for (int bit = 3; bit >= 0; --bit) {
    const Bitboard any_higher = (within & rank_bits_[bit]) != 0 ? 1 : 0;
    within &= rank_bits_[bit] | (any_higher - 1);
    rank = 2 * rank + static_cast<int>(any_higher);
  }
  return {within, rank};
}

}  // namespace luzhanqi

#include "player/luzhanqi/network/survey.h"

#include <algorithm>

namespace luzhanqi {
namespace {

// As they are, and mirrored.
constexpr auto kSquareNames = [] {
  std::array<std::array<Square, kSquares>, 2> names{};
  for (const Square square : Squares(kBoard)) {
    names[0][square.index()] = square;
    names[1][square.index()] = square.mirrored();
  }
  return names;
}();

}  // namespace

Survey::Survey(const Perception& seen)
    : Formation(seen), names_(kSquareNames[is_mirrored(knowledge) ? 1 : 0]) {
  weigh_forces();
  measure_distances();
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

}  // namespace luzhanqi

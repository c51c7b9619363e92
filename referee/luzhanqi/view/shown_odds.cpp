#include "referee/luzhanqi/view/shown_odds.h"

#include <algorithm>
#include <bit>

namespace luzhanqi {

Grades grades_of(const RankOdds& odds, RankSet possible) {
  // With no branch, the compiler works on four ranks at once.
  Grades grades;
  for (int rank = 0; rank < kRankCount; ++rank) {
    const int grade = static_cast<int>(odds[rank] * 100 + 1.5F);
    grades[rank] = grade & -static_cast<int>((possible & kRankBits[rank]) != 0);
  }
  if (std::has_single_bit(possible)) grades[std::countr_zero(possible)] = kCertainGrade;
  return grades;
}

double percent_of_grade(int grade) {
  if (grade == kRuledOutGrade) return 0;
  return grade == kCertainGrade ? 100 : std::clamp(grade - 1.0, 0.1, 99.9);
}

std::span<const OddsChange> ShownOdds::update(const Follower& follower) {
  constexpr int kRounds = 12;
  changes_.clear();
  for (const Seat owner : kSeats) {
    const Seat seat = opponent_of(owner);
    if (only_.value_or(seat) != seat) continue;
    const Deductions& deductions = follower.knowledge(seat).deductions();
    Belief& belief = beliefs_[index_of(seat)];
    if (follower.plies() == 0 || follower.position().to_move() == seat) {
      belief.odds = follower.analyst(seat).odds();
    } else if (belief.possible != deductions.possible()) {
      belief.odds = balance_odds(deductions, belief.odds, kRounds);
    } else {
      continue;
    }
    belief.possible = deductions.possible();
    for (int slot = 0; slot < kArmySize; ++slot) {
      const Piece piece = index_of(owner) * kArmySize + slot;
      const Grades grades = grades_of(belief.odds[slot], belief.possible[slot]);
      if (grades != shown_[piece]) changes_.push_back({piece, shown_[piece] = grades});
    }
  }
  return changes_;
}

}  // namespace luzhanqi

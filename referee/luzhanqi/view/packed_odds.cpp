#include "referee/luzhanqi/view/packed_odds.h"

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <utility>

#include "base/json_writer.h"
#include "base/text.h"

namespace luzhanqi {
namespace {

constexpr char kNextPly = ' ';
constexpr char kNextPiece = '(';  // Plus the number of pieces passed over.
constexpr char kRuledOut = '!';
constexpr char kSameLevel = '#';  // Then come -1, +1, -2, +2 and so on.

Grades grades_of_levels(const std::array<int, kRankCount>& levels) {
  int total = 0;
  for (const int level : levels) total += level * level;
  Grades grades;
  for (int rank = 0; rank < kRankCount; ++rank) {
    const int grade = static_cast<int>(100.0 * levels[rank] * levels[rank] / total + 1.5);
    grades[rank] = grade & -static_cast<int>(levels[rank] != 0);
  }
  return grades;
}

}  // namespace

PackedOdds::PackedOdds(int tolerance) : tolerance_(tolerance) {
  for (int grade = 1; tolerance > 0 && grade <= kCertainGrade; ++grade) {
    const double level = std::sqrt(percent_of_grade(grade) / 100) * (100.0 / tolerance);
    level_of_grade_[grade] = std::max(static_cast<int>(std::lround(level)), 1);
  }
}

void PackedOdds::add_ply(std::span<const OddsChange> changes) {
  Piece next = 0;
  for (const auto& [piece, exact] : changes) {
    Told& told = told_[piece];
    if (is_near(told.grades, exact)) continue;
    const Told now = tolerance_ == 0 ? Told{exact, exact} : corrected(told.levels, exact);
    if (now.levels == told.levels) continue;
    pieces_ += static_cast<char>(kNextPiece + piece - std::exchange(next, piece + 1));
    write_changes(told.levels, now.levels);
    told = now;
  }
  pieces_ += kNextPly;
}

void PackedOdds::add_to(viewer::PageData& page) const {
  if (tolerance_ > 0) page.add_text("odds_tolerance", std::to_string(tolerance_));
  // As keys of their own, each is packed beside its like from other games.
  page.add_text("odds_pieces", base::JsonWriter().value(pieces_).view());
  page.add_text("odds_levels", base::JsonWriter().value(base::bytes_to_text(changes_)).view());
}

bool PackedOdds::is_near(const Grades& shown, const Grades& exact) const {
  int faults = 0;
  for (int rank = 0; rank < kRankCount; ++rank) {
    faults |= static_cast<int>(std::abs(shown[rank] - exact[rank]) > tolerance_) |
              static_cast<int>((shown[rank] == kRuledOutGrade) != (exact[rank] == kRuledOutGrade));
  }
  return faults == 0;
}

// Changes as few levels as it can, the furthest off first.
PackedOdds::Told PackedOdds::corrected(Levels levels, const Grades& exact) const {
  Levels aim;
  Levels errors;
  for (int rank = 0; rank < kRankCount; ++rank) {
    aim[rank] = level_of_grade_[exact[rank]];
    if (levels[rank] == 0 || aim[rank] == 0) levels[rank] = aim[rank];
    errors[rank] = std::abs(levels[rank] * levels[rank] - aim[rank] * aim[rank]);
  }
  while (true) {
    const Grades shown = grades_of_levels(levels);
    if (is_near(shown, exact)) return {levels, shown};
    const auto worst = std::ranges::max_element(errors) - errors.begin();
    if (std::exchange(errors[worst], 0) == 0) return {levels, shown};
    levels[worst] = aim[worst];
  }
}

// A rank that has been ruled out stays so, and is not written again.
void PackedOdds::write_changes(const Levels& before, const Levels& after) {
  const bool is_first = before == Levels{};
  std::array<char, kRankCount> marks{};
  std::size_t count = 0;
  for (int rank = 0; rank < kRankCount; ++rank) {
    const int change = after[rank] - before[rank];
    const int mark = kSameLevel + 2 * std::abs(change) - static_cast<int>(change < 0);
    marks[count] = after[rank] == 0 ? kRuledOut : static_cast<char>(mark);
    count += static_cast<std::size_t>(is_first || before[rank] != 0);
  }
  changes_.append(marks.data(), count);
}

}  // namespace luzhanqi

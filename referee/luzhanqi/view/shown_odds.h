// Each seat's odds for the other's pieces, as a page shows them from ply to ply.
#pragma once

#include <array>
#include <optional>
#include <span>
#include <vector>

#include "referee/luzhanqi/view/follower.h"

namespace luzhanqi {

// For each rank, 1 plus its whole percentage, unless it is one of the two below. So rounding never
// rules a rank out, nor makes one certain.
using Grades = std::array<int, kRankCount>;
inline constexpr int kRuledOutGrade = 0;
inline constexpr int kCertainGrade = 102;

[[nodiscard]] Grades grades_of(const RankOdds& odds, RankSet possible);
// One of the Odds of replays/viewer/luzhanqi/model.js.
[[nodiscard]] double percent_of_grade(int grade);

struct OddsChange {
  Piece piece;
  Grades grades;
};

// The network is asked after the opponent's moves, when it has something new to judge. A
// seat's own move can tell it only what follows from a fight.
class ShownOdds {
 public:
  // With `only`, the other seat's odds are left out.
  explicit ShownOdds(std::optional<Seat> only) : only_(only) {}

  // To be called at the start and after each ply, with a follower that has analysts. The changes
  // are in the order of the pieces, and last until the next call.
  [[nodiscard]] std::span<const OddsChange> update(const Follower& follower);

 private:
  struct Belief {
    ArmyOdds odds{};
    std::array<RankSet, kArmySize> possible{};
  };

  std::optional<Seat> only_;
  std::array<Belief, 2> beliefs_;  // By the seat that holds them.
  std::array<Grades, kPieces> shown_{};
  std::vector<OddsChange> changes_;
};

}  // namespace luzhanqi

#include "referee/luzhanqi/view/thin_odds.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <nlohmann/json.hpp>
#include <utility>

#include "referee/luzhanqi/view/stage.h"

namespace luzhanqi {
namespace {

// A rank's odds go by the square of its level, so that small odds have fine steps. 0 is ruled out.
using Levels = std::array<int, kRankCount>;

constexpr char kNextPly = ' ';
constexpr char kNextPiece = '(';  // Plus the number of pieces passed over.
constexpr char kRuledOut = '!';
constexpr char kSameLevel = 'O';  // Plus the change.

Levels levels_of(const Percentages& exact, int tolerance) {
  const double highest = 100.0 / tolerance;
  Levels levels{};
  for (int rank = 0; rank < kRankCount; ++rank) {
    const auto level = static_cast<int>(std::lround(std::sqrt(exact[rank] / 100) * highest));
    levels[rank] = exact[rank] > 0 ? std::max(level, 1) : 0;
  }
  return levels;
}

bool is_within(const Levels& levels, const Percentages& exact, int tolerance) {
  int total = 0;
  for (const int level : levels) total += level * level;
  for (int rank = 0; rank < kRankCount; ++rank) {
    const double shown = std::round(100.0 * levels[rank] * levels[rank] / total);
    if (std::abs(shown - exact[rank]) > tolerance) return false;
  }
  return true;
}

// Changes as few levels as it can, the furthest off first.
Levels corrected(Levels levels, const Percentages& exact, int tolerance) {
  const Levels aim = levels_of(exact, tolerance);
  for (int rank = 0; rank < kRankCount; ++rank) {
    if (levels[rank] == 0 || aim[rank] == 0) levels[rank] = aim[rank];
  }
  const auto error = [&](int rank) {
    return std::abs(levels[rank] * levels[rank] - aim[rank] * aim[rank]);
  };
  while (levels != aim && !is_within(levels, exact, tolerance)) {
    int worst = 0;
    for (int rank = 1; rank < kRankCount; ++rank) {
      if (error(rank) > error(worst)) worst = rank;
    }
    levels[worst] = aim[worst];
  }
  return levels;
}

// A rank that has been ruled out stays so, and is not written again.
void write_changes(std::string& text, const Levels& before, const Levels& after) {
  const bool is_first = before == Levels{};
  for (int rank = 0; rank < kRankCount; ++rank) {
    if (before[rank] == 0 && !is_first) continue;
    text +=
        after[rank] == 0 ? kRuledOut : static_cast<char>(kSameLevel + after[rank] - before[rank]);
  }
}

}  // namespace

void thin_odds(base::Json& data, int tolerance) {
  std::array<Levels, kPieces> told{};
  std::string pieces;
  std::string levels;
  for (base::Json& ply : data["plies"]) {
    std::map<int, Percentages> changes;
    for (const base::Json& change : ply["odds"]) changes.emplace(change[0], change[1]);
    ply.erase("odds");
    int next = 0;
    for (const auto& [piece, exact] : changes) {
      const Levels now = corrected(told[piece], exact, tolerance);
      if (now == told[piece]) continue;
      pieces += static_cast<char>(kNextPiece + piece - std::exchange(next, piece + 1));
      write_changes(levels, std::exchange(told[piece], now), now);
    }
    pieces += kNextPly;
  }
  data["odds_tolerance"] = tolerance;
  // As keys of their own, each is packed beside its like from other games.
  data["odds_pieces"] = std::move(pieces);
  data["odds_levels"] = std::move(levels);
}

}  // namespace luzhanqi

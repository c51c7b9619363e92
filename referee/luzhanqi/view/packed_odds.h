// Odds in a small part of the room, for a page that holds many games. The engine's odds drift a
// little at every ply, which is nearly all of a game's data. Which ranks are possible stays exact.
#pragma once

#include <array>
#include <span>
#include <string>

#include "referee/luzhanqi/view/shown_odds.h"
#include "replays/viewer/page.h"

namespace luzhanqi {

// replays/viewer/luzhanqi/packed_odds.js restores them. No ply's odds depend on a later ply.
class PackedOdds {
 public:
  // They come back to within so many points.
  explicit PackedOdds(int tolerance);

  void add_ply(std::span<const OddsChange> changes);
  void add_to(viewer::PageData& page) const;

 private:
  // A rank's odds go by the square of its level, so that small odds have fine steps. 0 is ruled
  // out. With no tolerance, the levels are the grades themselves.
  using Levels = std::array<int, kRankCount>;
  struct Told {
    Levels levels{};
    Grades grades{};  // What the page makes of them.
  };

  [[nodiscard]] bool is_near(const Grades& shown, const Grades& exact) const;
  [[nodiscard]] Told corrected(Levels levels, const Grades& exact) const;
  void write_changes(const Levels& before, const Levels& after);

  int tolerance_;
  std::array<int, kCertainGrade + 1> level_of_grade_{};
  std::array<Told, kPieces> told_{};
  std::string pieces_;
  std::string changes_;
};

}  // namespace luzhanqi

// A game's moves in a few bytes each, for a page that holds many games. Most moves differ only in
// their squares and their time, so all the rest is kept once, as a pattern.
#pragma once

#include <functional>
#include <map>
#include <string>

#include "referee/luzhanqi/view/steps.h"
#include "referee/luzhanqi/view/told_move.h"
#include "replays/viewer/page.h"

namespace luzhanqi {

// replays/viewer/luzhanqi/packed_moves.js restores their plies and steps.
class PackedMoves {
 public:
  // Both must outlive this.
  PackedMoves(const Replay& replay, const view::Request& request);

  void add(const ToldMove& move, const Step& step);
  void add_to(viewer::PageData& page) &&;

 private:
  const Replay& replay_;
  const view::Request& request_;
  base::JsonWriter pattern_;                         // Kept for its room.
  std::map<std::string, int, std::less<>> numbers_;  // Of the patterns.
  base::JsonWriter patterns_;
  base::JsonWriter kinds_;
  base::JsonWriter times_;
  std::string paths_;
};

}  // namespace luzhanqi

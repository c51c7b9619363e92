// A move as the page is told of it: by the pieces that it moved and removed.
#pragma once

#include <vector>

#include "base/json_writer.h"
#include "sim/luzhanqi/arrangement.h"
#include "sim/luzhanqi/ply.h"

namespace luzhanqi {

struct ToldMove {
  // `before` is the arrangement that the ply was played in.
  ToldMove(const Ply& ply, const Arrangement& before);

  // These write members of a Ply of replays/viewer/luzhanqi/model.js. The first are those that many
  // moves have in common.
  void write_outcome(base::JsonWriter& out) const;
  void write_squares(base::JsonWriter& out) const;

  Outcome outcome;
  std::vector<Square> path;
  Piece piece;
  Piece target;
  std::vector<Piece> flags;
};

}  // namespace luzhanqi

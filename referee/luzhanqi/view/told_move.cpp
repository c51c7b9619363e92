#include "referee/luzhanqi/view/told_move.h"

namespace luzhanqi {

ToldMove::ToldMove(const Ply& ply, const Arrangement& before)
    : outcome(ply.outcome),
      path(path_of(ply.move, before.occupied())),
      piece(before.piece_at(ply.move.from)),
      target(before.piece_at(ply.move.to)) {
  for (const auto& flag : ply.flags_shown) {
    if (flag) flags.push_back(before.piece_at(*flag));
  }
}

void ToldMove::write_outcome(base::JsonWriter& out) const {
  out.member("outcome", name_of(outcome));
  if (flags.empty()) return;
  out.key("flags").open_list();
  for (const Piece flag : flags) out.value(flag);
  out.close_list();
}

void ToldMove::write_squares(base::JsonWriter& out) const {
  out.key("path").open_list();
  for (const Square square : path) out.value(square.index());
  out.close_list().member("piece", piece);
  if (target != kNoPiece) out.member("target", target);
  const auto place = [&](Piece which, bool falls) {
    out.open_list().value(which);
    (falls ? out.null() : out.value(path.back().index())).close_list();
  };
  out.key("places").open_list();
  place(piece, removes_attacker(outcome));
  if (target != kNoPiece) place(target, removes_defender(outcome));
  out.close_list();
}

}  // namespace luzhanqi

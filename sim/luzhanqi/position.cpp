#include "sim/luzhanqi/position.h"

#include <cassert>

namespace luzhanqi {

Position::Position(const std::array<Setup, 2>& setups, const Fights& fights,
                   const Arrangement& arrangement, Seat to_move)
    : arrangement_(arrangement), setups_(setups), to_move_(to_move), fights_(fights) {
  for (const Square square : Squares(arrangement_.occupied())) {
    const Rank rank = rank_at(square);
    immobile_ |= static_cast<Bitboard>(!is_mobile(rank)) << square.index();
    engineers_ |= static_cast<Bitboard>(rank == Rank::Engineer) << square.index();
  }
}

bool Position::can_move(Seat seat) const {
  const Bitboard its = arrangement_.occupied(index_of(seat));
  const Bitboard others = arrangement_.occupied(1 - index_of(seat));
  // Every longer move starts with a step that is a move itself.
  return (links_from_any(its & ~immobile_ & ~kHeadquarters) & ~closed_squares(its, others)) != 0;
}

std::optional<MoveFault> Position::fault_of(Move move) const {
  const auto [from, to] = move;
  if (from.in(kHeadquarters)) return MoveFault::FromHeadquarters;
  if (from.in(enemy())) return MoveFault::EnemyPiece;
  if (!from.in(own())) return MoveFault::NoPiece;
  if (from.in(immobile_)) return MoveFault::Immovable;
  if (to.in(own())) return MoveFault::OntoOwnPiece;
  if (to.in(enemy() & kCamps)) return MoveFault::OntoOccupiedCamp;
  if (to.in(links(from))) return std::nullopt;
  const auto reach = from.in(engineers_) ? engineer_reach : straight_reach;
  if (!to.in(reach(from, arrangement_.occupied()))) return MoveFault::NoWay;
  return std::nullopt;
}

Ply Position::play(Move move) {
  assert(move.from.in(own() & ~immobile_) && !move.to.in(own()));
  Ply ply{to_move_, move};
  if (move.to.in(enemy())) resolve_attack(ply);
  const bool engineer_arrives = move.from.in(engineers_) && !removes_attacker(ply.outcome);
  engineers_ = (engineers_ & ~move.from.bit()) | (engineer_arrives ? move.to.bit() : 0);
  arrangement_.apply(move, ply.outcome);
  to_move_ = opponent_of(to_move_);
  return ply;
}

void Position::resolve_attack(Ply& ply) {
  const auto [from, to] = ply.move;
  ply.outcome = fights_(rank_at(from), rank_at(to));
  ply.took_flag = rank_at(to) == Rank::Flag;
  assert(ply.outcome != Outcome::Move && (!ply.took_flag || removes_defender(ply.outcome)));
  const auto remove = [&](Square square, Seat owner) {
    immobile_ &= ~square.bit();
    engineers_ &= ~square.bit();
    if (rank_at(square) != Rank::FieldMarshal) return;
    ply.flags_shown[index_of(owner)] = seen_by(owner, flag_square(setup(owner)));
  };
  if (removes_attacker(ply.outcome)) remove(from, to_move_);
  if (removes_defender(ply.outcome)) remove(to, opponent_of(to_move_));
}

}  // namespace luzhanqi

#include "sim/luzhanqi/knowledge.h"

#include <utility>

namespace luzhanqi {

Moves legal_moves_of(const Setup& setup, const Arrangement& arrangement) {
  Bitboard mobile = 0;
  Bitboard engineers = 0;
  for (const Square square : Squares(arrangement.occupied(kNear))) {
    const Rank rank = setup[arrangement.piece_at(square)];
    mobile |= is_mobile(rank) ? square.bit() : 0;
    engineers |= rank == Rank::Engineer ? square.bit() : 0;
  }
  return {arrangement.occupied(kNear), arrangement.occupied(kFar), mobile, engineers};
}

Knowledge::Knowledge(Seat seat, const Setup& setup, const Rules& rules)
    : rules_(rules), setup_(setup), seat_(seat) {}

std::optional<Ply> Knowledge::hear(const Event& event) {
  if (const auto* flag = std::get_if<FlagShown>(&event)) {
    pending_.flags_shown[index_of(flag->owner)] = flag->square;
  }
  const auto* result = std::get_if<MoveResult>(&event);
  if (result == nullptr) return std::nullopt;
  const Ply ply{result->mover, result->move, result->outcome,
                std::exchange(pending_.flags_shown, {})};
  apply(ply);
  return ply;
}

void Knowledge::apply(const Ply& ply) {
  const auto [from, to] = ply.move;
  const Piece mover = arrangement_.piece_at(from);
  const Piece defender = arrangement_.piece_at(to);
  ++plies_;
  quiet_plies_ = ply.outcome == Outcome::Move ? quiet_plies_ + 1 : 0;
  to_move_ = opponent_of(ply.mover);
  if (mover == kNoPiece) return;

  moved_ |= std::uint64_t{1} << mover;
  if (!to.in(straight_reach(from, arrangement_.occupied()))) cornered_ |= std::uint64_t{1} << mover;
  deduce_from_movement(mover);
  arrangement_.apply(ply.move, ply.outcome);
  if (ply.outcome == Outcome::Move || defender == kNoPiece || side_of(defender) == side_of(mover)) {
    return;
  }

  Fight& fight = fights_[fight_count_++];
  fight = {static_cast<std::uint8_t>(mover),
           static_cast<std::uint8_t>(defender),
           ply.outcome,
           {},
           ply.took_flag};
  for (const Seat owner : kSeats) {
    const auto flag = ply.flags_shown[index_of(owner)];
    fight.marshal_fell[side_of_seat(owner)] = flag.has_value();
    if (flag) shown_flags_[side_of_seat(owner)] = flag;
  }
  deduce_from(fight);
  if (fight.marshal_fell[kFar]) deduce_from_shown_flag();
}

void Knowledge::deduce_from_movement(Piece piece) {
  if (side_of(piece) == kNear || !has_moved(piece)) return;
  deductions_.narrow(slot_of(piece),
                     has_turned_corner(piece) ? only(Rank::Engineer) : kMobileRanks);
}

void Knowledge::deduce_from(const Fight& record) {
  const bool we_attacked = side_of(record.attacker) == kNear;
  const Rank ours = setup_[we_attacked ? record.attacker : record.defender];
  const int slot = slot_of(we_attacked ? record.defender : record.attacker);
  RankSet ranks = 0;
  for (const Rank theirs : kRanks) {
    const Outcome outcome = we_attacked ? rules_.fights(ours, theirs) : rules_.fights(theirs, ours);
    const bool takes_flag = (we_attacked ? theirs : ours) == Rank::Flag;
    if (outcome == record.outcome && takes_flag == record.took_flag) ranks |= only(theirs);
  }
  deductions_.narrow(slot, ranks);
  if (we_attacked ? removes_defender(record.outcome) : removes_attacker(record.outcome)) {
    deductions_.narrow(
        slot, record.marshal_fell[kFar] ? only(Rank::FieldMarshal) : all_but(Rank::FieldMarshal));
  }
}

void Knowledge::deduce_from_shown_flag() {
  const auto flag = shown_flags_[kFar];
  if (flag && flag->in(arrangement_.occupied(kFar))) {
    deductions_.narrow(slot_of(arrangement_.piece_at(*flag)), only(Rank::Flag));
  }
}

Position Knowledge::imagined_position(const Setup& army) const {
  return seat_ == Seat::First
             ? Position({setup_, army}, rules_.fights, arrangement_, to_move_)
             : Position({army, setup_}, rules_.fights, arrangement_.turned(), to_move_);
}

Knowledge Knowledge::imagined_opponent(const Setup& army) const {
  const auto swap_sides = [](std::uint64_t pieces) {
    return pieces >> kArmySize | (pieces & ((std::uint64_t{1} << kArmySize) - 1)) << kArmySize;
  };
  Knowledge other(opponent_of(seat_), army, rules_);
  other.arrangement_ = arrangement_.turned();
  other.moved_ = swap_sides(moved_);
  other.cornered_ = swap_sides(cornered_);
  other.plies_ = plies_;
  other.quiet_plies_ = quiet_plies_;
  other.to_move_ = to_move_;
  for (const int side : {kNear, kFar}) {
    if (shown_flags_[side]) other.shown_flags_[1 - side] = shown_flags_[side]->turned();
  }
  for (Piece piece = kArmySize; piece < kPieces; ++piece) other.deduce_from_movement(piece);
  for (const Fight& record : fights()) {
    const Fight seen{static_cast<std::uint8_t>(turned(record.attacker)),
                     static_cast<std::uint8_t>(turned(record.defender)),
                     record.outcome,
                     {record.marshal_fell[kFar], record.marshal_fell[kNear]},
                     record.took_flag};
    other.fights_[other.fight_count_++] = seen;
    other.deduce_from(seen);
  }
  other.deduce_from_shown_flag();
  return other;
}

}  // namespace luzhanqi

#include "referee/check/examiner.h"

#include <vector>

#include "referee/host/interrupt.h"

namespace check {
namespace {

using namespace luzhanqi;

// The hunters in front, and the flag walled in.
Setup examiner_setup(sim::Random& random) {
  const auto at = [](std::string_view square, Rank rank) {
    return Placement{parse_square(square).value(), rank};
  };
  const std::array fixed{at("A6", Rank::General),  at("E6", Rank::FieldMarshal),
                         at("A5", Rank::Bomb),     at("E5", Rank::Bomb),
                         at("B1", Rank::Flag),     at("A1", Rank::Landmine),
                         at("C1", Rank::Landmine), at("B2", Rank::Landmine)};
  const Setup setup = complete_setup(fixed, random);
  return random.chance(0.5) ? mirrored(setup) : setup;
}

Bitboard squares_with(const Position& position, Seat seat, RankSet ranks) {
  Bitboard found = 0;
  for (const Square square : Squares(position.arrangement().occupied(index_of(seat)))) {
    if (contains(ranks, position.rank_at(square))) found |= square.bit();
  }
  return found;
}

// The first move of a shortest way to one of `targets`, through enemies that the piece beats.
std::optional<Move> first_step(const Position& position, Square from, Bitboard targets) {
  const int side = index_of(position.to_move());
  const Bitboard own = position.arrangement().occupied(side);
  const Bitboard enemy = position.arrangement().occupied(1 - side);
  Bitboard open = kBoard & ~kHeadquarters;
  for (const Square square : Squares(enemy)) {
    if (fight(position.rank_at(from), position.rank_at(square)) != Outcome::Win) {
      open &= ~square.bit();
    }
  }
  struct Way {
    Square first;
    Square end;
  };
  std::vector<Way> ways{{from, from}};
  for (std::size_t i = 0; i < ways.size(); ++i) {
    for (const Square next :
         Squares(straight_reach(ways[i].end, own | enemy) & ~closed_squares(own, enemy))) {
      const Square first = i == 0 ? next : ways[i].first;
      if (next.in(targets)) return Move{from, first};
      if (next.in(open)) ways.push_back({first, next});
      open &= ~next.bit();
    }
  }
  return std::nullopt;
}

}  // namespace

void Examiner::tell(std::span<const Event> events) {
  for (const Event& event : events) {
    if (const auto* flag = std::get_if<FlagShown>(&event)) {
      flag_shown_at_[index_of(flag->owner)] = plies_ + 1;
    }
    if (std::holds_alternative<MoveResult>(event)) ++plies_;
  }
}

Answer Examiner::ask() {
  if (!position_) return {{{}, SetupMessage{placements_of(examiner_setup(random_))}, {}}};
  pause_(plies_ / 2);
  if (host::interrupted()) return {{}, Reason::Interrupted};
  const auto hunt = aim_ == Aim::Peace ? std::nullopt : hunting_move();
  return {{{}, seen_by(position_->to_move(), hunt ? *hunt : idle_move()), {}}};
}

std::optional<Move> Examiner::hunting_move() const {
  const Seat seat = position_->to_move();
  const auto enemies = [&](RankSet ranks) {
    return squares_with(*position_, opponent_of(seat), ranks);
  };
  const Bitboard marshal = enemies(only(Rank::FieldMarshal));
  const Bitboard deadly = enemies(only(Rank::Bomb) | only(Rank::Landmine));
  const std::array<std::pair<Rank, Bitboard>, 4> hunts{
      {{Rank::FieldMarshal, aim_ == Aim::BothFlags ? marshal : 0},
       {Rank::Bomb, marshal},
       {Rank::FieldMarshal, marshal | deadly},
       {Rank::General, marshal}}};  // It cannot win, but it clears the way for a bomb.
  for (const auto& [hunter, targets] : hunts) {
    for (const Square from :
         Squares(squares_with(*position_, seat, only(hunter)) & ~kHeadquarters)) {
      if (const auto step = first_step(*position_, from, targets)) return step;
    }
  }
  return std::nullopt;
}

Move Examiner::idle_move() {
  const Bitboard avoided = aim_ == Aim::Peace ? position_->arrangement().occupied() : kHeadquarters;
  const Moves moves = position_->legal_moves();
  std::vector<Move> welcome;
  for (const Move move : moves) {
    if (!move.to.in(avoided)) welcome.push_back(move);
  }
  return welcome.empty() ? moves[0] : welcome[random_.below(static_cast<int>(welcome.size()))];
}

}  // namespace check

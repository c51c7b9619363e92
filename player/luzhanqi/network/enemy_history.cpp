#include "player/luzhanqi/network/enemy_history.h"

#include <cmath>

#include "player/luzhanqi/network/feature_parts.h"

namespace luzhanqi {
namespace {

// The board as the enemy sees it, whose choices cannot depend on our ranks.
class Appearances {
 public:
  explicit Appearances(const Perception& perception)
      : knowledge_(perception.knowledge()), board_(knowledge_.arrangement()) {
    const auto renown = renown_of(perception);
    for (const Square square : Squares(board_.occupied())) {
      const Piece piece = board_.piece_at(square);
      if (knowledge_.has_moved(piece)) moved_ |= square.bit();
      if (perception.conduct().of(piece).wins > 0) winners_ |= square.bit();
      if (renown[piece] >= strength_of(index_of(Rank::Colonel))) champions_ |= square.bit();
      if (square.row() < 2) at_our_back_ |= square.bit();
    }
  }

  [[nodiscard]] EnemyHistory::Situation situation_at(Square square) const {
    const Bitboard reach = straight_reach(square, board_.occupied());
    const Bitboard ours = reach & board_.occupied(kNear);
    const Bitboard targets = ours & ~kCamps;
    const Bitboard threats = square.in(kCamps) ? 0 : ours & ~kHeadquarters;
    const Bitboard friends = reach & board_.occupied(kFar);
    const auto any = [](Bitboard squares) { return squares != 0; };
    return floats(
        // When.
        1, knowledge_.plies() < 20, count_of(board_.occupied()) < 30,
        // Whom it can attack.
        any(targets & ~moved_), any(targets & moved_ & ~winners_), any(targets & winners_),
        any(targets & champions_), any(targets & at_our_back_ & ~moved_),
        // Who can attack it.
        any(threats), any(threats & moved_), any(threats & winners_), any(threats & champions_),
        // Whom it guards, or is guarded by.
        any(friends & moved_), any(friends & winners_),
        // Where.
        any(reach & ~board_.occupied()), square.in(kCamps), square.in(kRailroad),
        square.row() < kRows / 2, square.row() < 3, square.row() >= kRows - 3);
  }

 private:
  const Knowledge& knowledge_;
  const Arrangement& board_;
  Bitboard moved_ = 0;
  Bitboard winners_ = 0;
  Bitboard champions_ = 0;  // Winners over a high rank.
  Bitboard at_our_back_ = 0;
};

void add_to(EnemyHistory::Situation& sums, const EnemyHistory::Situation& situation) {
  for (int trait = 0; trait < EnemyHistory::kTraits; ++trait) sums[trait] += situation[trait];
}

}  // namespace

void EnemyHistory::follow(const Perception& perception) {
  const Knowledge& knowledge = perception.knowledge();
  const Appearances appearances(perception);
  for (const Square square : Squares(knowledge.arrangement().occupied(kFar))) {
    const Piece piece = knowledge.arrangement().piece_at(square);
    Record& record = records_[slot_of(piece)];
    if (knowledge.to_move() != knowledge.seat()) {
      record.latest = appearances.situation_at(square);
      add_to(record.met, record.latest);
    } else if (perception.conduct().of(piece).last_moved == knowledge.plies()) {
      add_to(record.left, record.latest);
      add_to(record.entered, appearances.situation_at(square));
    }
  }
}

std::array<float, EnemyHistory::kFeatures> EnemyHistory::describe(Piece enemy) const {
  // Beyond this it would be describing games longer than those of training.
  constexpr float kMostTurns = 150;
  const Record& record = records_[slot_of(enemy)];
  std::array<float, kFeatures> features{};
  auto* next = features.begin();
  for (const Situation* sums : {&record.met, &record.left, &record.entered}) {
    for (const float sum : *sums) *next++ = 0.4F * std::log(1 + std::min(sum, kMostTurns));
  }
  return features;
}

}  // namespace luzhanqi

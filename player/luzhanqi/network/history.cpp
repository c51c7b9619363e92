#include "player/luzhanqi/network/history.h"

#include <cmath>

#include "player/luzhanqi/network/levels.h"

namespace luzhanqi {
namespace {

// Beyond this it would be describing games longer than those of training.
constexpr std::uint8_t kMostTurns = 140;

// The board as one side sees it, whose choices cannot depend on the other's ranks.
class Appearances {
 public:
  Appearances(const Perception& perception, int side)
      : board_(perception.knowledge().arrangement()),
        side_(side),
        is_early_(perception.knowledge().plies() < 20),
        is_late_(count_of(board_.occupied()) < 30) {
    for (const Square square : Squares(board_.occupied())) {
      const PieceConduct& conduct = perception.conduct().of(board_.piece_at(square));
      moved_ |= conduct.moves > 0 ? square.bit() : 0;
      winners_ |= conduct.wins > 0 ? square.bit() : 0;
      champions_ |= conduct.wins > 1 ? square.bit() : 0;
    }
  }

  [[nodiscard]] History::Counts situation_at(Square square) const {
    const Bitboard reach = straight_reach(square, board_.occupied());
    const Bitboard foes = reach & board_.occupied(1 - side_);
    const Bitboard targets = foes & ~kCamps;
    const Bitboard threats = square.in(kCamps) ? 0 : foes & ~kHeadquarters;
    const Bitboard friends = reach & board_.occupied(side_);
    const Bitboard foes_back = side_ == kFar ? rows(1, 2) : rows(kRows - 1, kRows);
    const int to_go = side_ == kFar ? square.row() : kRows - 1 - square.row();
    const auto any = [](Bitboard squares) { return squares != 0; };
    return {// When.
            true, is_early_, is_late_,
            // Whom it can attack.
            any(targets & ~moved_), any(targets & moved_ & ~winners_), any(targets & winners_),
            any(targets & champions_), any(targets & foes_back & ~moved_),
            // Who can attack it.
            any(threats), any(threats & moved_), any(threats & winners_), any(threats & champions_),
            // Whom it guards, or is guarded by.
            any(friends & moved_), any(friends & winners_),
            // Where.
            any(reach & ~board_.occupied()), square.in(kCamps), square.in(kRailroad),
            to_go < kRows / 2, to_go < 3, to_go >= kRows - 3};
  }

 private:
  const Arrangement& board_;
  int side_;
  bool is_early_;
  bool is_late_;
  Bitboard moved_ = 0;
  Bitboard winners_ = 0;
  Bitboard champions_ = 0;  // Winners of several fights.
};

void count_in(History::Counts& counts, History::Counts situation) {
  for (std::size_t i = 0; i < counts.size(); ++i) {
    counts[i] = std::min<std::uint8_t>(counts[i] + situation[i], kMostTurns);
  }
}

}  // namespace

void History::follow(const Perception& perception) {
  const Knowledge& knowledge = perception.knowledge();
  const Appearances appearances(perception, side_);
  const bool is_to_move = (knowledge.to_move() == knowledge.seat()) == (side_ == kNear);
  for (const Square square : Squares(knowledge.arrangement().occupied(side_))) {
    const Piece piece = knowledge.arrangement().piece_at(square);
    Record& record = records_[slot_of(piece)];
    if (is_to_move) {
      record.latest = appearances.situation_at(square);
    } else if (perception.conduct().of(piece).last_moved == knowledge.plies()) {
      count_in(record.left, record.latest);
      count_in(record.entered, appearances.situation_at(square));
    }
  }
  if (!is_to_move) return;
  // Apart from the loop above, whose single bytes cannot be read back at once as vectors.
  for (int slot = 0; slot < kArmySize; ++slot) {
    Record& record = records_[slot];
    if (knowledge.arrangement().is_alive(side_ * kArmySize + slot)) {
      count_in(record.met, record.latest);
    }
  }
}

std::array<Code, History::kFeatures> History::describe(int slot) const {
  static const auto kCodes = [] {
    std::array<Code, kMostTurns + 1> codes{};
    CodeWriter out(codes.data());
    for (int n = 0; n <= kMostTurns; ++n) out << 0.4F * std::log(1.0F + n);
    return codes;
  }();
  const Record& record = records_[slot];
  std::array<Code, kFeatures> features{};
  auto* next = features.begin();
  for (const Counts* counts : {&record.met, &record.left, &record.entered}) {
    for (int trait = 0; trait < kTraits; ++trait) *next++ = kCodes[(*counts)[trait]];
  }
  return features;
}

}  // namespace luzhanqi

// The legal moves of one side, kept as a set of destinations for each direction. Such sets are
// found for all pieces at once, with no loop whose length the processor would have to guess.
#pragma once

#include <array>

#include "sim/luzhanqi/board.h"
#include "sim/luzhanqi/rank.h"

namespace luzhanqi {

class Moves {
 public:
  // Three engineers with the run of the railroad and 18 other pieces have fewer moves than this.
  static constexpr int kMost = 384;

  // `mobile` is a part of `own`, and `engineers` may hold the enemy's too.
  Moves(Bitboard own, Bitboard enemy, Bitboard mobile, Bitboard engineers) : own_(own) {
    const Bitboard occupied = own | enemy;
    const Bitboard open = ~closed_squares(own, enemy);
#pragma GCC unroll 8
    for (const detail::Direction& way : detail::kDirections) {
      add(detail::travel(mobile & ~kHeadquarters, ~occupied, way) & open);
    }
    // One that is boxed in, as most are for long, has no corner to turn.
    const Bitboard beside_open_rail = rail_links(~occupied & kRailroad);
    for (const Square from : Squares(mobile & engineers & beside_open_rail)) {
      engineers_[groups_ - kWays] = from;
      add(engineer_reach(from, occupied) & ~straight_reach(from, occupied) & open);
    }
  }

  [[nodiscard]] int size() const { return size_; }
  [[nodiscard]] bool empty() const { return size_ == 0; }

  [[nodiscard]] Move operator[](int index) const {
    int group = -1;
#pragma GCC unroll 12
    for (const int first : first_) group += static_cast<int>(first <= index);
    return move_to(nth_square(to_[group], index - first_[group]), group);
  }

  class Iterator {
   public:
    Iterator(const Moves& moves, int group) : moves_(&moves), group_(group) { seek(); }

    Move operator*() const { return moves_->move_to(first_square(rest_), group_); }
    void operator++() {
      if ((rest_ &= rest_ - 1) != 0) return;
      ++group_;
      seek();
    }
    bool operator==(const Iterator&) const = default;

   private:
    void seek() {
      while (group_ < moves_->groups_ && (rest_ = moves_->to_[group_]) == 0) ++group_;
    }

    const Moves* moves_;
    int group_;
    Bitboard rest_ = 0;
  };

  [[nodiscard]] Iterator begin() const { return {*this, 0}; }
  [[nodiscard]] Iterator end() const { return {*this, groups_}; }

 private:
  // A group for each direction, then one for each engineer's moves round corners.
  static constexpr int kWays = detail::kDirections.size();
  static constexpr int kEngineers = kArmyCounts[index_of(Rank::Engineer)];

  // The squares from which a piece could come to a square in a direction, on an empty board.
  static constexpr auto kBehind = [] {
    std::array<std::array<Bitboard, kSquares>, kWays> behind{};
    for (int way = 0; way < kWays; ++way) {
      for (const Square to : Squares(kBoard)) {
        behind[way][to.index()] = travel(to.bit(), kBoard, detail::kDirections[way].reversed());
      }
    }
    return behind;
  }();

  void add(Bitboard to) {
    to_[groups_] = to;
    first_[groups_++] = size_;
    size_ += count_of(to);
  }

  // The mover is the nearest piece behind the destination.
  [[nodiscard]] Move move_to(Square to, int group) const {
    if (group >= kWays) return {engineers_[group - kWays], to};
    const Bitboard behind = own_ & kBehind[group][to.index()];
    const std::array nearest{last_square(behind), first_square(behind)};
    return {nearest[behind > to.bit()], to};
  }

  Bitboard own_;
  std::array<Square, kEngineers> engineers_;
  std::array<Bitboard, kWays + kEngineers> to_;
  // The index of each group's first move.
  std::array<int, kWays + kEngineers> first_{0, 0, 0, 0, 0, 0, 0, 0, kMost, kMost, kMost};
  int groups_ = 0;
  int size_ = 0;
};

}  // namespace luzhanqi

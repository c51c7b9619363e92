// What one seat knows, built from its own set-up and the referee's messages alone.
#pragma once

#include <array>
#include <optional>
#include <span>

#include "sim/luzhanqi/deductions.h"
#include "sim/luzhanqi/messages.h"
#include "sim/luzhanqi/position.h"

namespace luzhanqi {

// Those of the near side, whose set-up this is.
[[nodiscard]] Moves legal_moves_of(const Setup& setup, const Arrangement& arrangement);

// Everything is in the seat's own frame: its pieces are the near side. Copying allocates nothing.
// No message can break it, even one that the rules could not have produced.
class Knowledge {
 public:
  struct Fight {
    std::uint8_t attacker;
    std::uint8_t defender;
    Outcome outcome;
    std::array<bool, 2> marshal_fell;  // By side.
    bool took_flag;
  };

  Knowledge(Seat seat, const Setup& setup, const Rules& rules = kCourseRules);

  // Returns the whole ply when the event completes one.
  std::optional<Ply> hear(const Event& event);
  // The same for a ply's events all at once.
  void apply(const Ply& ply);

  [[nodiscard]] const Rules& rules() const { return rules_; }
  [[nodiscard]] Seat seat() const { return seat_; }
  [[nodiscard]] Seat to_move() const { return to_move_; }
  [[nodiscard]] int plies() const { return plies_; }
  [[nodiscard]] int quiet_plies() const { return quiet_plies_; }
  [[nodiscard]] const Arrangement& arrangement() const { return arrangement_; }
  [[nodiscard]] const Setup& setup() const { return setup_; }
  [[nodiscard]] const Deductions& deductions() const { return deductions_; }
  [[nodiscard]] std::span<const Fight> fights() const { return {fights_.data(), fight_count_}; }

  // There must be one of the seat's own pieces on the square.
  [[nodiscard]] Rank own_rank_at(Square square) const {
    return setup_[arrangement_.piece_at(square)];
  }
  // For any piece, alive or fallen.
  [[nodiscard]] RankSet possible_ranks(Piece piece) const {
    return side_of(piece) == kNear ? only(setup_[piece]) : deductions_.possible(slot_of(piece));
  }
  [[nodiscard]] bool has_moved(Piece piece) const { return (moved_ >> piece & 1) != 0; }
  [[nodiscard]] bool has_turned_corner(Piece piece) const { return (cornered_ >> piece & 1) != 0; }
  [[nodiscard]] std::optional<Square> shown_flag(int side) const { return shown_flags_[side]; }

  // The seat's own moves, whoever's turn it is.
  [[nodiscard]] Moves legal_moves() const { return legal_moves_of(setup_, arrangement_); }

  // If the opponent's set-up were `army`: the position, in the board's frame...
  [[nodiscard]] Position imagined_position(const Setup& army) const;
  // ...and what the opponent would know.
  [[nodiscard]] Knowledge imagined_opponent(const Setup& army) const;

 private:
  [[nodiscard]] int side_of_seat(Seat seat) const { return seat == seat_ ? kNear : kFar; }
  void deduce_from_movement(Piece piece);
  void deduce_from(const Fight& record);
  void deduce_from_shown_flag();

  Rules rules_;
  Arrangement arrangement_;
  Deductions deductions_;
  Setup setup_;
  std::uint64_t moved_ = 0;
  std::uint64_t cornered_ = 0;
  std::array<Fight, kPieces> fights_{};  // Each removes a piece.
  std::size_t fight_count_ = 0;
  std::array<std::optional<Square>, 2> shown_flags_{};
  Ply pending_;  // Holds the flags shown ahead of their move.
  int plies_ = 0;
  int quiet_plies_ = 0;
  Seat seat_;
  Seat to_move_ = Seat::First;
};

}  // namespace luzhanqi

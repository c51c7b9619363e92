#include "sim/luzhanqi/adjudication.h"

#include <array>

namespace luzhanqi {
namespace {

// By rank. A flag or a landmine cannot attack, and so is worth nothing.
constexpr std::array<int, kRankCount> kWorth{0, 0, 6, 2, 1, 2, 3, 4, 6, 8, 11, 15};

// With more pieces than this, however weak, a player still takes the flag too often.
constexpr int kMostPiecesOfLoser = 3;
constexpr int kLeastRatio = 3;
constexpr int kLeastLead = 15;

struct MobileForce {
  int pieces = 0;
  int worth = 0;
};

MobileForce mobile_force_of(const Position& position, Seat seat) {
  MobileForce force;
  const Bitboard squares = position.arrangement().occupied(index_of(seat)) & ~kHeadquarters;
  for (const Square square : Squares(squares)) {
    const Rank rank = position.rank_at(square);
    force.pieces += is_mobile(rank) ? 1 : 0;
    force.worth += kWorth[index_of(rank)];
  }
  return force;
}

}  // namespace

std::optional<Seat> adjudicated_winner(const Position& position) {
  const std::array forces{mobile_force_of(position, Seat::First),
                          mobile_force_of(position, Seat::Second)};
  for (const Seat seat : kSeats) {
    const int worth = forces[index_of(seat)].worth;
    const MobileForce& other = forces[index_of(opponent_of(seat))];
    if (other.pieces <= kMostPiecesOfLoser && worth >= kLeastRatio * other.worth &&
        worth >= other.worth + kLeastLead) {
      return seat;
    }
  }
  return std::nullopt;
}

}  // namespace luzhanqi

// The two places at the table.
#pragma once

#include <array>
#include <cstdint>

namespace luzhanqi {

enum class Seat : std::uint8_t { First, Second };

inline constexpr std::array kSeats{Seat::First, Seat::Second};

[[nodiscard]] constexpr int index_of(Seat seat) { return static_cast<int>(seat); }
// 1 or 2, as messages and people name a seat.
[[nodiscard]] constexpr int number_of(Seat seat) { return index_of(seat) + 1; }
[[nodiscard]] constexpr Seat opponent_of(Seat seat) {
  return static_cast<Seat>(index_of(seat) ^ 1);
}

}  // namespace luzhanqi

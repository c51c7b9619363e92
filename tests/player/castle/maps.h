// Small maps, for tests.
#pragma once

#include <gtest/gtest.h>

#include "player/castle/map.h"

namespace castle::mapping {

inline constexpr Direction kNorth = Direction::North;
inline constexpr Direction kSouth = Direction::South;
inline constexpr Direction kEast = Direction::East;
inline constexpr Direction kWest = Direction::West;

inline Sight room_with(Look look, std::initializer_list<Direction> exits) {
  Sight sight{look};
  for (const Direction exit : exits) sight.exits |= exit_bit(exit);
  return sight;
}

inline Map map_of(const std::vector<Step>& steps, Map::Looks looks = Map::Looks::Unique) {
  Map map(looks);
  for (const Step& step : steps) EXPECT_TRUE(map.record(step));
  return map;
}

// Three sides of a square, ending south of the first room.
inline std::vector<Step> round_a_square(std::initializer_list<Direction> first_exits) {
  return {{{}, room_with(1, first_exits)},
          {kEast, room_with(2, {kWest, kSouth})},
          {kSouth, room_with(3, {kNorth, kWest, kEast})},
          {kWest, room_with(4, {kEast, kNorth})}};
}

}  // namespace castle::mapping

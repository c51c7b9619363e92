#include "sim/castle/generator.h"

#include <algorithm>
#include <stdexcept>

#include "sim/castle/doors.h"
#include "sim/castle/furnishing.h"
#include "sim/random.h"

namespace castle {
namespace {

constexpr Size kLargestUsual{4, 20, 20};
constexpr int kMostGrowth = 16;

Size draw_size(int min_rooms, int max_rooms, sim::Random& random) {
  for (int growth = 1; growth <= kMostGrowth; growth *= 2) {
    std::vector<Size> sizes;
    sizes.reserve(kLargestUsual.rooms());
    for (int floors = 1; floors <= kLargestUsual.floors * growth; ++floors) {
      for (int width = 1; width <= kLargestUsual.width * growth; ++width) {
        for (Size size{floors, width, 1};
             size.depth <= kLargestUsual.depth * growth && size.rooms() <= max_rooms;
             ++size.depth) {
          if (size.rooms() >= min_rooms) sizes.push_back(size);
        }
      }
    }
    if (!sizes.empty()) return sizes[random.below(static_cast<int>(sizes.size()))];
  }
  throw std::invalid_argument("no grid has " + std::to_string(min_rooms) + " to " +
                              std::to_string(max_rooms) + " rooms");
}

}  // namespace

Castle generate(const Blueprint& blueprint, std::uint64_t seed, Edition edition) {
  sim::Random random(seed);
  const Size size = blueprint.size ? *blueprint.size
                                   : draw_size(blueprint.min_rooms,
                                               std::min(blueprint.max_rooms, kMaxRooms), random);
  const auto sides = std::minmax({size.floors, size.width, size.depth});
  if (sides.first < 1 || sides.second > kMaxCoordinate || size.rooms() > kMaxRooms) {
    throw std::invalid_argument("a castle has sides of 1 to " + std::to_string(kMaxCoordinate) +
                                " and at most " + std::to_string(kMaxRooms) + " rooms");
  }
  // The hard options come last, so that they alter the castle that the seed gives without them.
  const int min_rooms = blueprint.size ? static_cast<int>(size.rooms()) : blueprint.min_rooms;
  Castle castle = build_grid(size, min_rooms, random);
  describe_rooms(castle, random);
  fill_rooms(castle, random);
  if (edition != Edition::First) {
    // With dice of its own, so that a seed gives the same rooms, doors and frog in every edition.
    sim::Random dice(sim::Random::derive(seed, 0));
    finish_as_in_2008(castle, dice);
  }
  if (blueprint.look_alike == 0 && blueprint.one_way == 0 && blueprint.twisted == 0) return castle;
  make_look_alikes(castle, blueprint.look_alike, random);
  make_one_way(castle, blueprint.one_way, random);
  twist(castle, blueprint.twisted, random);
  return castle;
}

}  // namespace castle

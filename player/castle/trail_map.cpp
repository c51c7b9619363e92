#include "player/castle/trail_map.h"

namespace castle {

// Always to the nearest searched cell that the trail has yet to pass.
Trail trail_of(const Map& map) {
  struct Way {
    Point cell;
    std::size_t from;
    Direction by;
  };
  const Wing& wing = map.wing_of(map.room(map.here()));
  Trail trail;
  Cells passed;
  for (Point at = map.room(map.here()).at;;) {
    passed.set(at, 0);
    std::vector<Way> ways{{at, 0, {}}};
    Cells reached;
    std::size_t next = 0;
    for (; next < ways.size() && passed.contains(ways[next].cell); ++next) {
      for (const Direction way : kDirections) {
        const Point cell = ways[next].cell + step(way);
        if (reached.contains(cell) || !(wing.has_room(cell) || wing.has_rumour(cell))) continue;
        reached.set(cell, 0);
        ways.push_back({cell, next, way});
      }
    }
    if (next == ways.size()) return trail;
    at = ways[next].cell;
    Trail backwards;
    for (; next > 0; next = ways[next].from) backwards.push_back(ways[next].by);
    if (trail.size() + backwards.size() > kLongestTrail) return trail;
    trail.insert(trail.end(), backwards.rbegin(), backwards.rend());
  }
}

void add_trail(Map& map, const Trail& trail) {
  Point offset;
  for (const Direction way : trail) map.add_rumour(offset = offset + step(way));
}

}  // namespace castle

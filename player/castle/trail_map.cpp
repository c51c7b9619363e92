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
  Cells reached;  // By the search that began at this length of the trail.
  std::vector<Way> ways;
  for (Point at = map.room(map.here()).at;;) {
    passed.set(at, 0);
    ways.assign(1, {at, 0, {}});
    const int search = static_cast<int>(trail.size());
    std::size_t next = 0;
    for (; next < ways.size() && passed.contains(ways[next].cell); ++next) {
      const Wing::Cell& from = wing.cell(ways[next].cell);
      for (const Direction way : Each(from.known | from.heard)) {
        const Point cell = ways[next].cell + step(way);
        if (reached.at(cell) == search) continue;
        reached.set(cell, search);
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

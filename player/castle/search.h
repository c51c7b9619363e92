// Breadth-first search through the known rooms of any kind of map.
#pragma once

#include <cmath>
#include <cstdint>
#include <utility>
#include <vector>

#include "sim/castle/exits.h"

namespace castle {

// What an exit leads to: the number of a room on the map, or one of these.
inline constexpr int kUnexplored = -1;
inline constexpr int kLeadsOut = -2;
inline constexpr int kNoExit = -3;

// The exits to take, the next one last.
using Route = std::vector<Direction>;

// A `Graph` has size(), here() and link(room, exit).
class Search {
 public:
  // Calls visit(room, distance) for the rooms that can be reached, nearest first, while it returns
  // true. The work is in proportion to the rooms visited, however large the map.
  template <class Graph, class Visit>
  void spread(const Graph& graph, Visit visit) {
    if (std::ssize(marks_) < graph.size())
      marks_.resize(2 * static_cast<std::size_t>(graph.size()));
    marks_[graph.here()] = {++searches_};
    queue_.assign(1, graph.here());
    for (std::size_t next = 0; next < queue_.size(); ++next) {
      const int room = queue_[next];
      const int distance = marks_[room].distance;
      if (!visit(room, distance)) return;
      for (const Direction exit : Each(inner_exits(graph, room))) {
        const int to = graph.link(room, exit);
        if (marks_[to].search == searches_) continue;
        marks_[to] = {searches_, distance + 1, room, exit};
        queue_.push_back(to);
      }
    }
  }

  // To a room that the latest search visited, and out of it by `exit`.
  [[nodiscard]] Route route(int room, Direction exit) const {
    Route exits;
    exits.reserve(marks_[room].distance + 1);
    exits.push_back(exit);
    for (; marks_[room].distance > 0; room = marks_[room].from) exits.push_back(marks_[room].by);
    return exits;
  }

  // Through the exit for which the distance plus cost(room, exit) is least. No cost is negative,
  // and an infinite one rules the exit out. Empty if all are.
  template <class Graph, class Cost>
  [[nodiscard]] Route cheapest(const Graph& graph, Cost cost) {
    double least = HUGE_VAL;
    std::pair<int, Direction> best;
    spread(graph, [&](int room, int distance) {
      for (const Direction exit : kDirections) {
        if (graph.link(room, exit) == kNoExit) continue;
        if (const double total = distance + cost(room, exit); total < least) {
          least = total;
          best = {room, exit};
        }
      }
      return distance < least;
    });
    return least < HUGE_VAL ? route(best.first, best.second) : Route{};
  }

 private:
  struct Mark {
    std::uint32_t search = 0;  // The latest to reach the room.
    int distance = 0;
    int from = 0;
    Direction by = Direction::North;
  };

  template <class Graph>
  static Exits inner_exits(const Graph& graph, int room) {
    if constexpr (requires { graph.room(room).inner; }) {
      return graph.room(room).inner;
    } else {
      return sides_where([&](Direction exit) { return graph.link(room, exit) >= 0; });
    }
  }

  std::vector<Mark> marks_;
  std::vector<int> queue_;
  std::uint32_t searches_ = 0;
};

}  // namespace castle

// A player's map of a castle that defies geometry, where many rooms may look alike too. It is a
// graph of best guesses, which mends itself wherever a step proves one wrong.
#pragma once

#include <optional>
#include <unordered_map>
#include <unordered_set>
#include <vector>

#include "player/castle/cells.h"
#include "player/castle/entries.h"
#include "player/castle/planner.h"

namespace castle {

class Maze {
 public:
  explicit Maze(std::uint64_t seed) : seed_(seed) {}

  // Returns whether the step led where the map said, so that a route still holds.
  bool record(const Step& step);
  // Empty if the map shows no exit that serves the goal.
  [[nodiscard]] Route plan(Goal goal);

  [[nodiscard]] int size() const { return static_cast<int>(rooms_.size()); }
  [[nodiscard]] int here() const { return here_; }
  // Where the exit led, or else where it is likely to.
  [[nodiscard]] int link(int room, Direction exit) const;

 private:
  struct Room {
    Sight sight;
    std::array<int, 6> links{};
    Exits taken = 0;  // The other links are guesses: ways back.
    Point at{};       // By dead reckoning, which holds only nearby.
    bool is_entrance = false;
    int same_as = 0;                // Itself, until it turns out to be another room.
    std::vector<int> neighbours{};  // Through an exit of either.
  };

  // Rooms with one purpose and the same characteristics.
  struct Kind {
    int first_room;
    bool is_common = false;  // Proved to have several rooms. The others are landmarks.
  };

  [[nodiscard]] int actual(int room) const;
  [[nodiscard]] bool is_common(int room) const;
  [[nodiscard]] std::optional<int> landmark(Sight sight);
  [[nodiscard]] std::optional<int> nearby(Sight sight, Direction via) const;
  [[nodiscard]] int reckoned(int room, Direction exit) const;
  [[nodiscard]] bool are_distinct(int a, int b, int neighbour) const;
  [[nodiscard]] double cost(int id, Direction exit, Goal goal) const;
  int create(Sight sight, Point at);
  void doubt(int room);
  void connect(int from, Direction exit, int to);
  void merge_twins_beside(int room);
  void merge(int room, int into);

  std::uint64_t seed_;
  std::vector<Room> rooms_;
  std::unordered_map<Look, Kind> kinds_;
  std::unordered_map<std::uint64_t, int> common_entrances_;  // By sight.
  // How often each exit of a sight has been taken for unexplored, and led along a known passage.
  std::unordered_map<std::uint64_t, std::array<int, 6>> letdowns_;
  std::unordered_set<std::uint64_t> passages_;
  Cells cells_;
  Entries entries_;
  Search search_;
  int here_ = kLeadsOut;
  std::optional<std::pair<int, Direction>> came_by_;  // The exit that led here, and its room.
};

}  // namespace castle

// A player's map of the castle, drawn under one theory of what kind of castle it is.
#pragma once

#include <map>
#include <optional>
#include <unordered_map>
#include <vector>

#include "player/castle/sight.h"
#include "player/castle/wing.h"

namespace castle {

enum class Theory : std::uint8_t {
  Regular,  // Rooms lie on a grid, and no two look alike.
  Twisted,  // No two rooms look alike, but exits may lead anywhere.
  Alike,    // Rooms lie on a grid, but may look alike.
};

class Map {
 public:
  // What an exit leads to: a room of this map, or one of these.
  static constexpr int kUnknown = -1;
  static constexpr int kOut = -2;

  struct Room {
    Sight sight;
    std::array<int, 6> links{kUnknown, kUnknown, kUnknown, kUnknown, kUnknown, kUnknown};
    int wing = 0;
    Point at{};
    bool is_entrance = false;
    bool is_visited = false;     // Or else known by hearsay.
    std::uint8_t ways_back = 0;  // Exits opposite to one that led here, a bit for each.

    [[nodiscard]] bool is_way_back(Direction exit) const {
      return (ways_back >> index(exit) & 1) != 0;
    }
    [[nodiscard]] int link(Direction exit) const { return links[index(exit)]; }
  };

  explicit Map(Theory theory) : theory_(theory) {}

  // These return false, or nothing, if the theory cannot explain it. The map is then useless.
  [[nodiscard]] bool record(const Step& step);
  // For rooms known by hearsay: one whose place is unknown, and one at an offset from another.
  [[nodiscard]] std::optional<int> add(Sight sight);
  [[nodiscard]] std::optional<int> add(Sight sight, int from, Point offset);
  [[nodiscard]] bool add_way_out(int room, Direction exit);
  // A partner has gone on exploring from this room.
  void add_claim(int room);

  [[nodiscard]] Theory theory() const { return theory_; }
  [[nodiscard]] bool has_geometry() const { return theory_ != Theory::Twisted; }
  [[nodiscard]] int here() const { return here_; }  // kOut while outside.
  [[nodiscard]] const std::vector<Room>& rooms() const { return rooms_; }
  [[nodiscard]] const Wing& wing_of(const Room& room) const { return wings_[room.wing]; }
  // Where this trip inside began.
  [[nodiscard]] const Room& home() const { return rooms_[home_]; }
  [[nodiscard]] const std::vector<int>& claims() const { return claims_; }  // The latest few.
  // The chance that an exit leads outside: 1 if it did, or if geometry says that it must.
  [[nodiscard]] double chance_outside(const Room& room, Direction exit) const;
  [[nodiscard]] std::optional<Direction> way_out_of(const Room& room) const;
  // The chance that the next re-entry lands in a room that is known to be new. Where rooms look
  // alike, it never does.
  [[nodiscard]] double chance_of_new_entrance() const {
    return theory_ == Theory::Alike ? 0 : new_entries_ / entries_;
  }

 private:
  [[nodiscard]] std::optional<int> follow(Direction exit, Sight sight);
  [[nodiscard]] std::optional<int> known_by_look(Sight sight) const;
  int create(Sight sight, int wing, Point at);
  void place(int room);
  [[nodiscard]] bool fits(int wing, int other, Point shift) const;
  void merge(int wing, int other, Point shift);
  void weigh_likeness();
  [[nodiscard]] std::vector<Direction> possible_ways_out(const Room& room) const;

  Theory theory_;
  std::vector<Room> rooms_;
  std::vector<Wing> wings_;
  std::unordered_map<Look, std::vector<int>> by_look_;
  int here_ = kOut;
  int home_ = 0;
  std::vector<int> claims_;
  double entries_ = 1;  // Both fade, so that recent ones count most.
  double new_entries_ = 1;
  // For Alike: how often each exit of a look has led outside.
  std::unordered_map<Look, std::array<int, 6>> strays_;
  // For Alike: bits of evidence that this wing, shifted by so much, lies on another.
  std::map<std::pair<int, Point>, double> likeness_;
};

}  // namespace castle

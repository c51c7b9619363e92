// A player's map of a castle whose rooms lie on a grid.
#pragma once

#include <map>
#include <optional>
#include <unordered_map>
#include <vector>

#include "player/castle/entries.h"
#include "player/castle/search.h"
#include "player/castle/wing.h"

namespace castle {

class Map {
 public:
  enum class Looks : std::uint8_t { Unique, MayRepeat };

  struct Room {
    Sight sight;
    std::array<int, 6> links{};
    int wing = 0;
    Point at{};
    int reported = 0;  // By hearsay: the round of the latest note to list it.
    bool is_entrance = false;
    bool is_visited = false;  // Or else known by hearsay.
    // The links again, by kind:
    Exits unexplored = 0;
    Exits inner = 0;
    Exits outer = 0;

    [[nodiscard]] int link(Direction exit) const { return links[index(exit)]; }
    void set_link(Direction exit, int to);
  };

  // A partner went on exploring from this room in this round.
  struct Claim {
    int writer;
    int room;
    int round;

    bool operator==(const Claim&) const = default;
  };

  explicit Map(Looks looks = Looks::Unique) : looks_(looks) {}

  // These return false, or nothing, if no such castle can explain it. The map is then useless.
  [[nodiscard]] bool record(const Step& step);
  // For rooms known by hearsay: one whose place is unknown, and one at an offset from another.
  int add(Sight sight);
  [[nodiscard]] std::optional<int> add(Sight sight, int from, Point offset);
  [[nodiscard]] bool add_way_out(int room, Direction exit);

  void add_report(int room, int round);
  // Keeps the latest claim of each of a few writers.
  void add_claim(Claim claim);
  // Of the cell at this offset from here.
  void add_rumour(Point offset);

  [[nodiscard]] Looks looks() const { return looks_; }
  [[nodiscard]] int here() const { return here_; }  // kLeadsOut while outside.
  [[nodiscard]] int size() const { return static_cast<int>(rooms_.size()); }
  [[nodiscard]] const Room& room(int id) const { return rooms_[id]; }
  [[nodiscard]] int link(int id, Direction exit) const { return rooms_[id].link(exit); }
  [[nodiscard]] const Wing& wing_of(const Room& room) const { return wings_[room.wing]; }
  [[nodiscard]] const Wing& largest_wing() const { return wings_[largest_]; }
  [[nodiscard]] std::optional<int> known_by(Sight sight) const;
  // Where this trip inside began.
  [[nodiscard]] const Room& home() const { return rooms_[home_]; }
  [[nodiscard]] const std::vector<Claim>& claims() const { return claims_; }
  [[nodiscard]] bool has_hearsay() const { return has_rumours_ || !claims_.empty(); }
  [[nodiscard]] const Entries& entries() const { return entries_; }
  [[nodiscard]] int visited() const { return visited_; }

  // The exits that have led outside, or that geometry says must.
  [[nodiscard]] Exits ways_out(const Room& room) const {
    const Wing& wing = wing_of(room);
    return room.outer | (room.unexplored & wing.walls() & wing.edges(room.at));
  }
  [[nodiscard]] bool leads_out(const Room& room, Direction exit) const {
    return (ways_out(room) & exit_bit(exit)) != 0;
  }
  [[nodiscard]] std::optional<Direction> way_out_of(const Room& room) const;
  // The chance that an exit does: 1 only if leads_out().
  [[nodiscard]] double chance_outside(const Room& room, Direction exit) const;

 private:
  int create(Sight sight, int wing, Point at);
  void place(int room);
  // Lays `wing`, shifted, on `other`, unless their rooms clash.
  [[nodiscard]] bool join(int wing, int other, Point shift);
  [[nodiscard]] bool fits(int wing, int other, Point shift) const;
  void merge(int wing, int other, Point shift);
  void weigh_likeness();
  [[nodiscard]] Exits possible_ways_out(const Room& room) const;

  Looks looks_;
  std::vector<Room> rooms_;
  std::vector<Wing> wings_;
  Table<std::optional<int>> by_sight_;  // Where looks are unique.
  int here_ = kLeadsOut;
  int home_ = 0;
  int largest_ = 0;
  int visited_ = 0;
  std::vector<Claim> claims_;
  bool has_rumours_ = false;
  Entries entries_;
  // Where looks repeat: the rooms of each sight,
  std::unordered_map<std::uint64_t, std::vector<int>> alikes_;
  // how often each of their exits has led outside,
  std::unordered_map<std::uint64_t, std::array<int, 6>> strays_;
  // and bits of evidence that this wing, shifted by so much, lies on another.
  std::map<std::pair<int, Point>, double> likeness_;
};

}  // namespace castle

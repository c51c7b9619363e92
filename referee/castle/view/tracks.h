// Follows a castle game, and notes each change to a being or to a room's items, for the page.
#pragma once

#include <array>
#include <map>
#include <optional>
#include <tuple>
#include <vector>

#include "base/json_writer.h"
#include "replays/castle/replay.h"
#include "replays/viewer/page.h"

namespace castle {

// Residents wander all the time, so their moves grow as the rooms times the rounds. Where that is
// too many, those far from any player are noted only once in so many turns. Otherwise this is 1.
[[nodiscard]] int far_stride_for(const Replay& replay);

class Tracks {
 public:
  // With `only`, a seat from 0, it notes nothing but what is in that player's room, and numbers
  // rooms and residents as the player meets them.
  Tracks(const Game& game, int far_stride, std::optional<int> only = {});

  // After each turn. `room` is where the player began it.
  void update(int step, int room);
  // Before a player leaves a room by that exit.
  void use_exit(int seat, int room, Direction exit);
  // The page's number for a room that has been noted.
  [[nodiscard]] int number_of(int room) const;
  // Adds "rooms", "beings" and "things", as in replays/viewer/castle/model.js.
  void write(viewer::PageData& page) const;

 private:
  struct State {
    int room;
    int health;
    int held;  // A thing, or -1.
    std::int64_t treasure;

    bool operator==(const State&) const = default;
  };
  template <class Value>
  using Track = std::vector<std::pair<int, Value>>;  // From each step on.

  void update_all(int step, int room);
  void update_sight(int step, int seat);
  void write_room(base::JsonWriter& out, int id) const;
  void write_being(base::JsonWriter& out, int id) const;
  int thing(const Item& item);
  void update_room(int step, int room);
  void update_being(int step, int id);
  // Marks a room, and those that its doors lead to, as near a player at `step`.
  void mark_near(int step, int room);

  const Game& game_;
  int far_stride_;
  std::optional<int> only_;
  std::vector<int> rooms_noted_;   // In the page's order.
  std::vector<int> beings_noted_;  // Likewise.
  std::vector<int> room_numbers_;  // By room.
  std::vector<int> company_;       // Who was in the only player's room at the latest step.
  std::vector<std::array<bool, kDirections.size()>> exits_used_;  // By room.
  std::vector<int> near_at_;  // By room: the latest step at which it was near a player.
  std::vector<Item> things_;
  std::map<std::tuple<ItemKind, std::string, int>, int> thing_numbers_;
  std::vector<Track<State>> beings_;
  std::vector<Track<std::vector<int>>> items_;
};

}  // namespace castle

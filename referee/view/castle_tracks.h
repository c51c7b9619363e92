// Follows a castle game, and notes each change to a being or to a room's items, for the page.
#pragma once

#include <map>
#include <nlohmann/json_fwd.hpp>
#include <optional>
#include <tuple>
#include <vector>

#include "sim/castle/game.h"

namespace castle {

class Tracks {
 public:
  explicit Tracks(const Game& game);

  // After each turn. `room` is where the player began it.
  void update(int step, int room);
  // Adds "rooms", "beings" and "things", as in replays/viewer/castle/model.js.
  void write(nlohmann::json& page) const;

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

  int thing(const Item& item);
  void update_room(int step, int room);

  const Game& game_;
  std::vector<Item> things_;
  std::map<std::tuple<ItemKind, std::string, int>, int> thing_numbers_;
  std::vector<Track<State>> beings_;
  std::vector<Track<std::vector<int>>> items_;
};

}  // namespace castle

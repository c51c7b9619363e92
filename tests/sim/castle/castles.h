// Small castles and short ways to play in them, for tests.
#pragma once

#include <string>
#include <vector>

#include "sim/castle/game.h"

namespace castle::samples {

inline const Item kFrog{ItemKind::Frog};
inline const Item kBlank{ItemKind::Paper};
inline const Action kDrop{Verb::Drop};
inline const Action kAssault{Verb::Assault};
inline const Action kEnter{Verb::Enter};
inline const Action kEast = Action::exit(Direction::East);
inline const Action kWest = Action::exit(Direction::West);

// Rooms from west to east. Everyone starts in the first, whose west exit leads outside, and the
// frog is in the last.
inline Castle corridor(int length) {
  Castle castle{std::vector<Room>(length), {0}};
  for (int id = 0; id < length; ++id) {
    Room& room = castle.rooms[id];
    room.purpose = "room" + std::to_string(id);
    room.position.x = id;
    room.doors[index(Direction::West)] = id == 0 ? kOutside : id - 1;
    if (id + 1 < length) room.doors[index(Direction::East)] = id + 1;
  }
  castle.rooms.back().items.push_back(kFrog);
  return castle;
}

// One room, which its residents cannot leave.
inline Castle cell(std::vector<Item> items, const std::vector<Species>& residents = {}) {
  Castle castle = corridor(1);
  castle.rooms[0].items.insert(castle.rooms[0].items.end(), items.begin(), items.end());
  for (const Species species : residents) castle.rooms[0].characters.push_back({species, "one"});
  return castle;
}

inline void play(Game& game, const std::vector<Action>& actions) {
  for (const Action& action : actions) {
    if (const auto objection = game.objection(action)) throw std::logic_error(*objection);
    game.play(action);
  }
}

inline RoomView view_of(const Game& game, int seat = 0) {
  return std::get<RoomView>(game.prompt(seat));
}

}  // namespace castle::samples

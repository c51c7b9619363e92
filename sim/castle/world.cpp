#include "sim/castle/world.h"

#include "sim/castle/furnishing.h"

namespace castle {

World::World(const Castle& castle, int players, std::uint64_t seed, Edition edition)
    : dice(sim::Random::derive(seed, kMaxPlayers)),
      castle_(&castle),
      players_(players),
      entrances_(castle.entrances()),
      occupants_(castle.rooms.size()) {
  const auto add = [this](Character character, int room) {
    beings.push_back({std::move(character)});
    move(static_cast<int>(beings.size()) - 1, room);
  };
  const int rooms = static_cast<int>(castle.rooms.size());
  items.reserve(rooms);
  beings.reserve(players + rooms / 8);
  for (int seat = 0; seat < players; ++seat) {
    const int anywhere = arrivals_.emplace_back(sim::Random::derive(seed, seat)).below(rooms);
    add({Species::Peon, "player " + std::to_string(seat + 1)},
        castle.starts.empty() ? anywhere : castle.starts[seat % castle.starts.size()]);
  }
  for (int room = 0; room < rooms; ++room) {
    items.push_back(castle.rooms[room].items);
    for (const Character& character : castle.rooms[room].characters) add(character, room);
  }
  if (edition != Edition::First) disguise(sim::Random(sim::Random::derive(seed, kMaxPlayers + 1)));
}

// Neither a description nor a count of those present tells a player from a resident.
void World::disguise(sim::Random random) {
  constexpr double kListedTwiceChance = 1.0 / 20;
  for (int id = static_cast<int>(beings.size()); id-- > 0;) {
    if (is_player(id)) {
      beings[id].character.description = any_description(random);
    } else if (random.chance(kListedTwiceChance)) {
      beings[id].listings = 2;
    }
  }
}

void World::move(int being, int room) {
  if (beings[being].room >= 0) std::erase(occupants_[beings[being].room], being);
  beings[being].room = room;
  if (room >= 0) occupants_[room].push_back(being);
}

void World::enter(int seat) {
  move(seat, entrances_[arrivals_[seat].below(static_cast<int>(entrances_.size()))]);
}

void World::drop(int being) {
  std::optional<Item>& held = beings[being].held;
  if (held) items[beings[being].room].push_back(std::move(*held));
  held.reset();
}

void World::remove(int being) {
  drop(being);
  move(being, kGone);
}

}  // namespace castle

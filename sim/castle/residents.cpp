#include "sim/castle/residents.h"

#include <algorithm>

#include "sim/castle/fights.h"

namespace castle {
namespace {

constexpr double kWanderChance = 1.0 / 10;
constexpr double kGreedChance = 1.0 / 2;  // That a dragon attacks someone who holds treasure.
constexpr double kWhimChance = 1.0 / 20;  // That it attacks anyone else who is unhurt.
constexpr int kScentDoors = 3;            // How far away a dragon senses its prey.
constexpr double kSureGift = 100;         // The value of a treasure that no dragon refuses.

bool is_prey(const World& world, const Being& dragon, int being) {
  if (!world.is_player(being) || (dragon.friends & seat_bit(being)) != 0) return false;
  return (dragon.quarry & seat_bit(being)) != 0 || world.beings[being].holds(ItemKind::Treasure);
}

// A whim spares the hurt, so a dragon never kills a healthy player who gives it no cause.
double attack_chance(const World& world, const Being& dragon, int seat) {
  if ((dragon.friends & seat_bit(seat)) != 0) return 0;
  if ((dragon.foes & seat_bit(seat)) != 0) return 1;
  if (world.beings[seat].holds(ItemKind::Treasure)) return kGreedChance;
  return world.beings[seat].health == kFullHealth ? kWhimChance : 0;
}

[[gnu::noinline]] bool attack(World& world, int id) {
  const Being& dragon = world.beings[id];
  for (const int other : world.occupants(dragon.room)) {
    if (world.is_player(other) && world.dice.chance(attack_chance(world, dragon, other))) {
      strike(world, id, other);
      return true;
    }
  }
  return false;
}

// Stays with, or takes a step towards, the nearest prey that it senses.
[[gnu::noinline]] bool hunt(World& world, int id) {
  struct Trail {
    int room;
    int first_step;
    int doors;
  };
  const Being& dragon = world.beings[id];
  const auto is_hunted = [&](int being) { return is_prey(world, dragon, being); };
  int seat = 0;
  while (seat < world.players() && !is_hunted(seat)) ++seat;
  if (seat == world.players()) return false;
  std::vector<Trail> trails{{dragon.room, dragon.room, 0}};
  for (std::size_t next = 0; next < trails.size(); ++next) {
    const Trail trail = trails[next];
    const std::vector<int>& present = world.occupants(trail.room);
    if (std::any_of(present.begin(), present.end(), is_hunted)) {
      world.move(id, trail.first_step);
      return true;
    }
    if (trail.doors == kScentDoors) continue;
    for (const int room : world.castle().rooms[trail.room].doors) {
      if (room >= 0) trails.push_back({room, next == 0 ? room : trail.first_step, trail.doors + 1});
    }
  }
  return false;
}

// Residents never leave the castle.
[[gnu::noinline]] void wander(World& world, int id) {
  std::array<int, 6> rooms = world.castle().rooms[world.beings[id].room].doors;
  int choices = 0;
  for (const int room : rooms) {
    rooms[choices] = room;
    choices += room >= 0 ? 1 : 0;
  }
  if (choices > 0) world.move(id, rooms[world.dice.below(choices)]);
}

// As far from a player as a dragon senses one, in the order of their numbers.
std::vector<int> residents_near_players(const World& world) {
  std::vector<int> rooms;
  for (int seat = 0; seat < world.players(); ++seat) {
    if (world.beings[seat].room >= 0) rooms.push_back(world.beings[seat].room);
  }
  std::size_t next = 0;
  for (int doors = 0; doors < kScentDoors; ++doors) {
    for (const std::size_t end = rooms.size(); next < end; ++next) {
      for (const int room : world.castle().rooms[rooms[next]].doors) {
        if (room >= 0) rooms.push_back(room);
      }
    }
  }
  std::vector<int> residents;
  for (const int room : rooms) {
    std::copy_if(world.occupants(room).begin(), world.occupants(room).end(),
                 std::back_inserter(residents), [&](int id) { return !world.is_player(id); });
  }
  std::sort(residents.begin(), residents.end());
  residents.erase(std::unique(residents.begin(), residents.end()), residents.end());
  return residents;
}

void heal(Being& being) {
  if (being.room != kGone && being.health < kFullHealth) ++being.health;
}

// Dozens of residents stir on every round, and nearly all do nothing, so the rest is not inlined.
inline void stir(World& world, int id) {
  heal(world.beings[id]);
  const Being& being = world.beings[id];
  if (!being.is_conscious()) return;
  if (being.character.species == Species::Dragon && (attack(world, id) || hunt(world, id))) return;
  if (world.dice.chance(kWanderChance)) wander(world, id);
}

}  // namespace

void pass_time(World& world, Edition edition) {
  for (int seat = 0; seat < world.players(); ++seat) heal(world.beings[seat]);
  if (edition != Edition::First && world.castle().rooms.size() > kMostRoomsAstir) {
    for (const int id : residents_near_players(world)) stir(world, id);
  } else {
    const int beings = static_cast<int>(world.beings.size());
    for (int id = world.players(); id < beings; ++id) stir(world, id);
  }
}

void offer_treasure(World& world, int seat) {
  const int room = world.beings[seat].room;
  for (const int id : world.occupants(room)) {
    Being& dragon = world.beings[id];
    if (dragon.character.species != Species::Dragon || !dragon.is_conscious()) continue;
    if ((dragon.friends & seat_bit(seat)) != 0) continue;
    if (!world.dice.chance(world.items[room].back().value / kSureGift)) continue;
    world.items[room].pop_back();
    dragon.friends |= seat_bit(seat);
    dragon.foes &= ~seat_bit(seat);
    dragon.quarry &= ~seat_bit(seat);
    world.events.push_back({Event::Kind::Friendship, room, id, seat});
    return;
  }
}

}  // namespace castle

#include "sim/castle/fights.h"

#include <algorithm>
#include <cctype>

namespace castle {
namespace {

constexpr int kLuck = 2;          // A blow is its force, plus or minus this.
constexpr int kBareHands = 0;     // Added to a peon's skill, as a weapon's value is.
constexpr int kFullHands = -1;    // The same, when it holds anything but a weapon.
constexpr int kParry = 2;         // Off a blow, for the trained and the armed.
constexpr int kScales = 5;        // Off a blow, for a dragon.
constexpr int kLightWeapon = 10;  // Anything above is as bad as a missile.
constexpr int kMostValue = 1000;  // Keeps sums of 32-bit values in range.

bool is_trained(Species species) {
  return species == Species::Prince || species == Species::Princess || species == Species::Soldier;
}

int skill(Species species) {
  if (species == Species::Dragon) return 10;
  return is_trained(species) ? 3 : 1;
}

int value_held(const Being& being, ItemKind kind) {
  return being.held && being.holds(kind) ? std::clamp(being.held->value, 0, kMostValue) : 0;
}

bool wields(const Being& being, std::string_view word) {
  if (!being.held || !being.holds(ItemKind::Weapon)) return false;
  const std::string& style = being.held->text;
  return std::search(style.begin(), style.end(), word.begin(), word.end(),
                     [](char a, char b) { return std::tolower(a) == b; }) != style.end();
}

int force(const Being& being) {
  const int base = skill(being.character.species);
  if (being.holds(ItemKind::Weapon)) return base + value_held(being, ItemKind::Weapon);
  return base + (being.held ? kFullHands : kBareHands);
}

int protection(const Being& being) {
  if (being.character.species == Species::Dragon) return kScales;
  const bool can_parry = is_trained(being.character.species) || being.holds(ItemKind::Weapon);
  return (can_parry && being.is_conscious() ? kParry : 0) + value_held(being, ItemKind::Shield);
}

void kill(World& world, int killer, int victim) {
  world.events.push_back({Event::Kind::Death, world.beings[victim].room, killer, victim});
  world.remove(victim);
}

void hit(World& world, int attacker, int victim, int blow_force) {
  Being& target = world.beings[victim];
  const int damage =
      std::max(0, blow_force + world.dice.between(-kLuck, kLuck) - protection(target));
  world.events.push_back({Event::Kind::Blow, target.room, attacker, victim, damage});
  target.health -= damage;
  if (target.health <= kDeadlyHealth) kill(world, attacker, victim);
}

void retaliate(World& world, int resident, int seat, bool automatic) {
  Being& being = world.beings[resident];
  const bool enraged = being.character.species == Species::Dragon && automatic;
  if (being.character.species == Species::Dragon) {
    being.friends &= ~seat_bit(seat);
    being.foes |= seat_bit(seat);
  }
  if (enraged) being.quarry |= seat_bit(seat);
  if (being.is_conscious() && world.beings[seat].room != kGone) {
    strike(world, resident, seat, enraged ? 2 : 1);
  }
}

}  // namespace

void assault(World& world, int seat) {
  const Being& attacker = world.beings[seat];
  const int room = attacker.room;
  const std::vector<int> present = world.occupants(room);
  const bool automatic = wields(attacker, "automatic") || wields(attacker, "machine");
  const bool heavy = wields(attacker, "missile") || wields(attacker, "nuclear") ||
                     value_held(attacker, ItemKind::Weapon) > kLightWeapon;
  if (heavy && !world.castle().rooms[room].is_ventilated()) {
    world.events.push_back({Event::Kind::Blast, room, seat, seat});
    for (const int victim : present) kill(world, seat, victim);
    return;
  }
  for (const int victim : present) {
    if (victim != seat) hit(world, seat, victim, force(attacker));
  }
  for (const int victim : present) {
    if (!world.is_player(victim)) retaliate(world, victim, seat, automatic);
  }
}

void strike(World& world, int resident, int seat, int fury) {
  hit(world, resident, seat, fury * force(world.beings[resident]));
}

}  // namespace castle

#include "sim/castle/furnishing.h"

#include <algorithm>
#include <string_view>
#include <vector>

namespace castle {
namespace {

constexpr auto kPurposes = std::to_array<std::string_view>(
    {"armoury", "bakery",     "ballroom", "barracks", "bedchamber", "boudoir", "brewery",
     "buttery", "chancery",   "chapel",   "cloister", "corridor",   "crypt",   "dovecote",
     "dungeon", "forge",      "gallery",  "granary",  "kennel",     "kitchen", "larder",
     "laundry", "library",    "nursery",  "pantry",   "parlour",    "privy",   "scullery",
     "stable",  "great hall", "study",    "vestry"});

// A room has at most one characteristic from each row.
constexpr int kTraitsInRow = 8;
constexpr std::array<std::array<std::string_view, kTraitsInRow>, 4> kTraits{{
    {"well-ventilated", "stuffy", "smoky", "damp", "musty", "chilly", "fragrant", "sweltering"},
    {"cramped", "narrow", "vaulted", "round", "lofty", "vast", "crooked", "octagonal"},
    {"candlelit", "gloomy", "sunlit", "shadowy", "torchlit", "dim", "glittering", "moonlit"},
    {"panelled", "tiled", "cobwebbed", "gilded", "mossy", "carpeted", "ruined", "whitewashed"},
}};

constexpr std::array kAlikePurposes{"twisty little passage", "little twisty passage",
                                    "twisting little passage"};
constexpr std::array kManners{"sleepy", "haughty", "nervous", "cheerful", "grim",
                              "lanky",  "stout",   "muddy",   "humming",  "bewildered"};
// The 2008 referee has three as well. These are ours, so no player can count on their words.
constexpr std::array kStockPhrases{"wipe your feet", "back in five minutes", "buy more candles"};
constexpr std::array kTreasures{"gold", "silver", "rubies", "pearls", "emeralds", "amber"};

struct Gear {
  const char* style;
  int value;
};
constexpr std::array<Gear, 4> kShields{{{"wicker", 1}, {"oak", 3}, {"bronze", 5}, {"steel", 8}}};
constexpr std::array<Gear, 9> kWeapons{{{"poker", 1},
                                        {"dagger", 2},
                                        {"mace", 4},
                                        {"sword", 5},
                                        {"halberd", 6},
                                        {"automatic crossbow", 8},
                                        {"automatic rifle", 10},
                                        {"heat-seeking missile", 30},
                                        {"thermonuclear device", 100}}};

template <class Array>
const auto& one_of(const Array& choices, sim::Random& random) {
  return choices[random.below(static_cast<int>(choices.size()))];
}

Item gear_item(ItemKind kind, const Gear& gear) { return {kind, gear.style, gear.value}; }

}  // namespace

void describe_rooms(Castle& castle, sim::Random& random) {
  constexpr int kChoices = kTraitsInRow + 1;
  constexpr int kLooks = kPurposes.size() * kChoices * kChoices * kChoices * kChoices;
  static_assert(kLooks > 2 * kMaxRooms);
  std::vector<bool> used(kLooks);
  for (Room& room : castle.rooms) {
    int look = random.below(kLooks);
    while (used[look]) look = random.below(kLooks);
    used[look] = true;
    room.characteristics.reserve(kTraits.size());
    for (const auto& row : kTraits) {
      if (look % kChoices < kTraitsInRow) room.characteristics.emplace_back(row[look % kChoices]);
      look /= kChoices;
    }
    room.purpose = kPurposes[look];
  }
}

void fill_rooms(Castle& castle, sim::Random& random) {
  for (Room& room : castle.rooms) {
    if (random.chance(1.0 / 5)) room.items.push_back({ItemKind::Paper});
    if (random.chance(1.0 / 10)) {
      room.items.push_back(
          {ItemKind::Treasure, one_of(kTreasures, random), random.between(1, 100)});
    }
    if (random.chance(1.0 / 10)) {
      room.items.push_back(gear_item(ItemKind::Weapon, one_of(kWeapons, random)));
    }
    if (random.chance(1.0 / 20)) {
      room.items.push_back(gear_item(ItemKind::Shield, one_of(kShields, random)));
    }
    if (random.chance(1.0 / 10)) {
      const auto species = static_cast<Species>(random.below(static_cast<int>(Species::Dragon)));
      room.characters.push_back({species, any_description(random)});
    }
  }
  const int rooms = static_cast<int>(castle.rooms.size());
  castle.rooms[random.below(rooms)].items.push_back({ItemKind::Frog});
  castle.rooms[random.below(rooms)].characters.push_back(
      {Species::Dragon, "green and smouldering"});
}

void finish_as_in_2008(Castle& castle, sim::Random& random) {
  constexpr std::array kOtherSpecies{Species::Princess, Species::Soldier, Species::Minion,
                                     Species::Peon};
  for (Room& room : castle.rooms) {
    for (Item& item : room.items) {
      if (item.kind == ItemKind::Paper) item.text = one_of(kStockPhrases, random);
    }
    for (Character& one : room.characters) {
      if (one.species == Species::Prince) one.species = one_of(kOtherSpecies, random);
    }
  }
  Room& chamber = castle.rooms[random.below(static_cast<int>(castle.rooms.size()))];
  chamber.characters.push_back({Species::Prince, any_description(random)});
}

bool is_written_on(const Item& item) {
  return item.kind == ItemKind::Paper && !item.text.empty() &&
         std::count(kStockPhrases.begin(), kStockPhrases.end(), item.text) == 0;
}

std::string any_description(sim::Random& random) { return one_of(kManners, random); }

void make_look_alikes(Castle& castle, double share, sim::Random& random) {
  for (Room& room : castle.rooms) {
    if (!random.chance(share)) continue;
    room.purpose = one_of(kAlikePurposes, random);
    room.characteristics = {"all alike"};
  }
}

}  // namespace castle

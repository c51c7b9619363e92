// The true state of a castle during a game: who and what is where. No player is ever given this.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "sim/castle/castle.h"
#include "sim/castle/edition.h"
#include "sim/random.h"

namespace castle {

inline constexpr int kMaxPlayers = 64;
inline constexpr int kFullHealth = 10;
inline constexpr int kDeadlyHealth = -11;
// Where the dead are, and players whose game is over.
inline constexpr int kGone = -3;

// A set of seats, a bit for each.
using Seats = std::uint64_t;
[[nodiscard]] constexpr Seats seat_bit(int seat) { return Seats{1} << seat; }

// A player's peon, or one of the castle's residents.
struct Being {
  Character character;
  int room = kGone;  // Or kOutside.
  int health = kFullHealth;
  std::optional<Item> held{};
  Seats friends = 0;  // Of a dragon: those it leaves alone,
  Seats foes = 0;     // those it attacks on sight,
  Seats quarry = 0;   // and those it goes after.
  int listings = 1;   // How often its room lists it. The 2008 referee lists some residents twice.

  [[nodiscard]] bool is_conscious() const { return room != kGone && health >= 0; }
  [[nodiscard]] bool holds(ItemKind kind) const { return held && held->kind == kind; }
};

// Something that a turn brought about, beyond the action itself. Beings are given by index.
struct Event {
  enum class Kind : std::uint8_t {
    Blow,        // `actor` hits `target` for `damage`, which may be 0.
    Blast,       // `actor` fires a heavy weapon in a closed room.
    Death,       // `actor` kills `target`.
    Friendship,  // The dragon `actor` befriends `target`.
  };
  Kind kind;
  int room;
  int actor;
  int target;
  int damage = 0;

  bool operator==(const Event&) const = default;
};
template <>
inline constexpr auto kNames<Event::Kind> =
    std::to_array<std::string_view>({"blow", "blast", "death", "friendship"});

class World {
 public:
  // The castle must be valid, and outlive this. Beings 0 to players - 1 are the players' peons.
  World(const Castle& castle, int players, std::uint64_t seed, Edition edition = kLatestEdition);

  [[nodiscard]] const Castle& castle() const { return *castle_; }
  [[nodiscard]] int players() const { return players_; }
  [[nodiscard]] bool is_player(int being) const { return being < players_; }
  // The beings in a room, in order of arrival.
  [[nodiscard]] const std::vector<int>& occupants(int room) const { return occupants_[room]; }

  void move(int being, int room);
  // Puts a player who is outside into a random room that has an exit to the outside.
  void enter(int seat);
  void drop(int being);
  // Takes a being out of the game. What it held stays in its room.
  void remove(int being);

  std::vector<Being> beings;
  std::vector<std::vector<Item>> items;  // By room.
  std::vector<Event> events;             // Of the latest turn.
  sim::Random dice;                      // For fights and residents.

 private:
  void disguise(sim::Random random);

  const Castle* castle_;
  int players_;
  std::vector<int> entrances_;
  std::vector<std::vector<int>> occupants_;
  // A stream for each seat, so that teams under comparison start and re-enter in the same rooms.
  std::vector<sim::Random> arrivals_;
};

}  // namespace castle

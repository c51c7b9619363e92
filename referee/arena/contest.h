// A match or a tournament of a two-player game: who meets whom, in which seat, in which game.
#pragma once

#include <array>
#include <nlohmann/json_fwd.hpp>
#include <optional>
#include <string>
#include <vector>

#include "referee/arena/plan.h"
#include "referee/arena/rota.h"
#include "referee/arena/statistics/sprt.h"

namespace arena {

inline constexpr int kMostEntrants = 500;

using Pairing = std::array<int, 2>;  // Two players, by their place in the list of names.

struct Seating {
  int pairing;   // An index into Schedule::pairings().
  bool swapped;  // The pairing's second player has the first seat.
  Pairing seats;
  std::int64_t pair;  // How many pairs of games the pairing plays before this game's.
};

struct Contest {
  std::vector<std::string> names;
  GameNumber games_each = 0;  // For each pairing.
  bool gauntlet = false;      // The first player meets all the others, who do not meet.
  std::optional<Sprt> sprt{};
  std::vector<std::string> skipped{};  // Entrants that could not be started.
  std::vector<Extent> earlier{};       // In pairings and pairs, before each addition.
  bool paired = false;                 // Both games of a pair have one seed.

  [[nodiscard]] Extent extent() const;
  // Throws std::invalid_argument if this makes no contest.
  void validate() const;
  // The plan whose settings are this and the keys of the object `game_settings`.
  [[nodiscard]] Plan plan(std::string kind, const nlohmann::json& game_settings) const;
  [[nodiscard]] static Contest of(const Plan& plan);
};

// Every pairing plays a pair before any plays its next, so an unfinished run is still a fair one.
class Schedule {
 public:
  explicit Schedule(const Contest& contest);

  [[nodiscard]] const std::vector<Pairing>& pairings() const { return pairings_; }
  [[nodiscard]] Seating seating(GameNumber game) const;
  [[nodiscard]] std::uint64_t seed_of(GameNumber game, std::uint64_t run_seed) const;

 private:
  std::vector<Pairing> pairings_;
  Rota rota_;
  bool paired_;
};

}  // namespace arena

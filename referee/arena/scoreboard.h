// What one kind of run makes of its games: the seam between the arena and a game.
#pragma once

#include <nlohmann/json_fwd.hpp>
#include <optional>
#include <ostream>
#include <string>

#include "referee/arena/run.h"

namespace arena {

// It hears of each game once, in any order, and never from two threads at a time. It keeps no more
// than a few bytes for a game, once the games before it are in.
class Scoreboard {
 public:
  virtual ~Scoreboard() = default;

  // For a summary that makes no sense it throws, before changing anything: DamagedEntry,
  // base::FormatError or one of nlohmann's exceptions.
  virtual void count(const Entry& entry) = 0;

  // Whether the run has its answer, or will never have one, and may stop short of its plan.
  [[nodiscard]] virtual bool decided() const { return false; }
  // For a run that tests a claim, whether the claim has passed.
  [[nodiscard]] virtual std::optional<bool> passed() const { return std::nullopt; }
  // For a run that may stop short, a guess at the number of games that it will take in all.
  [[nodiscard]] virtual std::optional<GameNumber> expected_games() const { return std::nullopt; }
  // The last game that can be begun yet. Any after it depend on how games up to it end.
  [[nodiscard]] virtual GameNumber playable() const { return kMostGames; }
  // The score in a few words, for the progress line.
  [[nodiscard]] virtual std::string status() const = 0;

  virtual void write_text(std::ostream& out) const = 0;
  // Adds keys to the object `report`.
  virtual void write_json(nlohmann::json& report) const = 0;
  virtual void write_csv(std::ostream& out) const = 0;
};

// Counts one entry. Throws DamagedEntry if its summary makes no sense.
void count_entry(Scoreboard& scoreboard, const Entry& entry);

// Counts all of a run's games.
JournalScan tally(const Run& run, Scoreboard& scoreboard);

}  // namespace arena

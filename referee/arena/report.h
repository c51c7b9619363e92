// A run's report: its scoreboard, and whether any games are missing.
#pragma once

#include <nlohmann/json_fwd.hpp>
#include <ostream>

#include "base/phrase.h"
#include "referee/arena/scoreboard.h"

namespace arena {

enum class Format { Text, Json, Csv };

struct Report {
  const Run& run;
  const GameSet& games;          // Those that the run holds,
  const Scoreboard& scoreboard;  // and what they add up to.

  [[nodiscard]] bool complete() const;
  // For a merged run, the shards that lack games, as "I/N".
  [[nodiscard]] std::vector<std::string> missing_shards() const;
  // What is missing and how to get it, in a sentence; nothing if the run is complete.
  [[nodiscard]] base::Phrase shortfall_phrase() const;
  [[nodiscard]] std::string shortfall() const { return shortfall_phrase().english(); }

  [[nodiscard]] nlohmann::json json() const;
  void write(std::ostream& out, Format format) const;
};

}  // namespace arena

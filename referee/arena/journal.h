// One line of games.jsonl: a game's replay, with its number and summary under the key "run".
#pragma once

#include <memory>
#include <optional>
#include <string>

#include "referee/arena/plan.h"

namespace arena {

inline constexpr std::size_t kLongestLine = std::size_t{256} << 20;

// What playing one game gives.
struct Played {
  std::string replay;        // A JSON object, on one line.
  std::string summary;       // A small JSON object: all that reports need to know of the game.
  bool forfeit = false;      // Someone broke a rule, so the replay also gets a file of its own.
  bool interrupted = false;  // The replay is kept apart and the game is not counted.
  bool crashed = false;      // A player ended before its game did.
  std::string notice{};      // For a forfeit, a printable line on what happened, to show at once.
};

struct Entry {
  GameNumber game;
  bool forfeit;
  std::shared_ptr<const base::Field> summary;  // It keeps its document alive.
  std::string replay;  // The whole line, which any reader of replays accepts.
  // Of the plan that it was played for. None if the line was rewritten, or is of the first release.
  std::string stamp{};
  std::int64_t offset = 0;  // Of its line, if it was read from a journal.
};

[[nodiscard]] Entry make_entry(GameNumber game, const Played& played,
                               const std::string& stamp = {});

// Nothing if the line is torn or damaged. Otherwise the entry takes the line.
[[nodiscard]] std::optional<Entry> parse_entry(std::string& line);

// How that game's line begins, unless it has been laid out afresh.
[[nodiscard]] std::string opening_of(GameNumber game);

// Whether a damaged line could be what a crash or a bad disk has left of one entry.
[[nodiscard]] bool is_remains_of_entry(std::string_view line);

}  // namespace arena

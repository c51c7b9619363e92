// Reads games.jsonl a line at a time, and tells damage from a file that is laid out another way.
#pragma once

#include <filesystem>
#include <functional>
#include <stdexcept>
#include <vector>

#include "referee/arena/game_set.h"
#include "referee/arena/journal.h"

namespace arena {

// Thrown by a visitor to have its entry treated as a damaged line.
struct DamagedEntry : std::runtime_error {
  using std::runtime_error::runtime_error;
};

// What a pass over the journal found.
struct JournalScan {
  struct Line {
    std::int64_t number;  // From 1.
    std::int64_t offset;
    std::int64_t length;
  };

  GameSet games;
  std::vector<Line> damaged;
  std::optional<Line> torn;  // A last line that was cut short, or is being written now.
  std::int64_t length = 0;   // In bytes, without that line.
  std::int64_t lines = 0;    // In those bytes,
  std::size_t sound = 0;     // and how many of them were games.
};

using EntryVisitor = std::function<void(const Entry&)>;

// Visits the entry of every line, and leaves JournalScan::games to the caller. Lines may end in LF,
// CR LF or CR. Throws base::FormatError, with the cure, if the file is not a game a line.
// Given an earlier scan, it reads only what the file has gained since.
JournalScan read_journal(const std::filesystem::path& path, const EntryVisitor& visit,
                         JournalScan scan = {});

// The entry whose line begins at `offset`, if there is one.
[[nodiscard]] std::optional<Entry> entry_at(const std::filesystem::path& path, std::int64_t offset);
// Finds a game without parsing the others, so only if its line begins as it was written.
[[nodiscard]] std::optional<Entry> find_entry(const std::filesystem::path& path, GameNumber game);

}  // namespace arena

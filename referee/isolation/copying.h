// Copies of a player's files, and how much of a folder is worth one.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

#include "referee/isolation/places.h"

namespace isolation {

// What marks a run folder, of which a player is shown none.
inline constexpr std::string_view kRunMark = "run.lock";

// A file with its mode and its time, which Python's caches rely on; a link; or a folder, empty.
void copy_entry(const fs::path& from, const fs::path& to);
// The same, but a folder with all that is in it.
void copy_tree(const fs::path& from, const fs::path& to);

struct Room {
  std::int64_t bytes = 0;
  std::int64_t entries = 0;
};

struct Selection {
  std::vector<fs::path> taken;  // Folders before what is in them.
  std::vector<fs::path> left;   // Files and whole folders for which there is no room.
  Room room;                    // What remains of it.
};

// Chooses among the entries of `folder`, the smallest first, and looks at no more than could fit.
// It passes over run folders, and those that `is_apart` picks. Nothing, if too many would be left.
[[nodiscard]] std::optional<Selection> select_within(
    const fs::path& folder, Room room, const std::function<bool(const fs::path&)>& is_apart);

}  // namespace isolation

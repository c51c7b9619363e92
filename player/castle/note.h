// What copies of the explorer write on paper: a piece of map, as one word of letters and digits,
// which is all that the 2008 referee can be trusted with.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "player/castle/map.h"

namespace castle {

inline constexpr std::size_t kMaxNoteLength = 3000;

struct NotedRoom {
  Sight sight;  // Shortened.
  // From the latest room before it that has none, which begins a wing.
  std::optional<Point> offset;
  std::optional<Direction> way_out;

  bool operator==(const NotedRoom&) const = default;
};
using Note = std::vector<NotedRoom>;

// With the few bits of its look that a note has space for.
[[nodiscard]] Sight shortened(Sight sight);

// As much of a Regular map as fits on paper: this wing first, and the latest rooms first.
[[nodiscard]] Note note_of(const Map& map);
// Adds a note to a Regular map of shortened sights, with a claim to the ground around its first
// room. False if they disagree, which ruins the map.
[[nodiscard]] bool add_note(Map& map, const Note& note);

[[nodiscard]] std::string to_text(const Note& note);
// Nothing for a stranger's text, or for a note that was tampered with.
[[nodiscard]] std::optional<Note> read_note(std::string_view text);

}  // namespace castle

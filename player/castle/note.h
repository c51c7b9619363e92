// What copies of the explorer tell each other on paper: the rooms that have been searched, and who
// is searching where. It is one word of letters and digits, which the 2008 referee can take.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "player/castle/map.h"

namespace castle {

inline constexpr int kWriters = 1 << 20;

struct NotedRoom {
  Sight sight;
  // From the latest room before it that has none, which begins a wing.
  std::optional<Point> offset;
  std::optional<Direction> way_out;

  bool operator==(const NotedRoom&) const = default;
};

struct Note {
  // Never empty. The first is the writer's own. A claim's room is an index into `rooms`.
  std::vector<Map::Claim> claims;
  std::vector<NotedRoom> rooms;

  [[nodiscard]] int writer() const { return claims.front().writer; }
  [[nodiscard]] int round() const { return claims.front().round; }
  bool operator==(const Note&) const = default;
};

// As much of the map as fits on paper: this wing first, and the latest rooms first.
[[nodiscard]] Note note_of(const Map& map, int writer, int round);
// False if they disagree, which ruins the map.
[[nodiscard]] bool add_note(Map& map, const Note& note);

[[nodiscard]] std::string to_word(const Note& note);
// The note that is the last word of the text. Nothing for one that was tampered with.
[[nodiscard]] std::optional<Note> read_note(std::string_view text);

}  // namespace castle

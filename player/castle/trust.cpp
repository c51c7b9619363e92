#include "player/castle/trust.h"

#include <span>

namespace castle {
namespace {

constexpr int kNotesToEarnTrust = 3;
constexpr int kRoomsToBearOut = 3;
constexpr int kMostReviews = 4;  // Each redraws the map, so after that nobody is believed.
constexpr std::size_t kMostBelieved = 16;

// How many rooms of one wing of a note have been seen just so. Nothing if one is seen to be wrong.
std::optional<int> rooms_borne_out(std::span<const NotedRoom> rooms, const Map& map) {
  const auto seen = [&](Sight sight) -> const Map::Room* {
    const std::optional<int> id = map.known_by(sight);
    return id && map.room(*id).is_visited ? &map.room(*id) : nullptr;
  };
  const auto anchor = std::find_if(rooms.begin(), rooms.end(),
                                   [&](const NotedRoom& noted) { return seen(noted.sight); });
  if (anchor == rooms.end()) return 0;
  const Map::Room& anchor_room = *seen(anchor->sight);
  const Wing& wing = map.wing_of(anchor_room);
  const Point origin = anchor_room.at - anchor->offset.value_or(Point{});
  int matches = 0;
  for (const NotedRoom& noted : rooms) {
    const Point at = origin + noted.offset.value_or(Point{});
    const int id = wing.room_at(at);
    if (id == Cells::kEmpty || !map.room(id).is_visited) continue;
    if (map.room(id).sight != noted.sight) return std::nullopt;
    ++matches;
  }
  return matches;
}

// A way out lies at the edge of the castle, so no other room of its wing is beyond it.
bool has_inner_way_out(std::span<const NotedRoom> rooms) {
  Wing wing;
  for (const NotedRoom& noted : rooms) wing.add(0, noted.offset.value_or(Point{}), noted.sight);
  return std::any_of(rooms.begin(), rooms.end(), [&](const NotedRoom& noted) {
    return noted.way_out && !wing.is_edge(noted.offset.value_or(Point{}), *noted.way_out);
  });
}

// A searcher finds a new room on most turns, and does not stop to write about a few.
bool is_idlers(const Note& note) {
  constexpr int kFewestRooms = 10;
  constexpr int kRoundsThatCount = 300;  // Paper holds only so many rooms.
  return std::ssize(note.rooms) <
         std::max(kFewestRooms, std::min(note.round(), kRoundsThatCount) * 2 / 5);
}

std::optional<int> rooms_borne_out(const Note& note, const Map& map) {
  if (is_idlers(note)) return std::nullopt;
  int matches = 0;
  for (auto first = note.rooms.begin(), last = first; first != note.rooms.end(); first = last) {
    last = std::find_if(first + 1, note.rooms.end(), [](const NotedRoom& n) { return !n.offset; });
    const std::optional<int> more = rooms_borne_out({first, last}, map);
    if (!more || has_inner_way_out({first, last})) return std::nullopt;
    matches += *more;
  }
  return matches;
}

}  // namespace

bool Trust::admit(const Note& note, const Map& map) {
  Writer& writer = writers_[note.writer()];
  const std::optional<int> matches = rooms_borne_out(note, map);
  if (!matches) writer.has_lied = is_wary_ = true;
  if (matches >= kRoomsToBearOut) ++writer.notes_borne_out;
  if (!is_trusted(note.writer())) return false;

  const auto earlier = std::find_if(believed_.begin(), believed_.end(), [&](const Note& other) {
    return other.writer() == note.writer();
  });
  if (earlier == believed_.end()) {
    if (believed_.size() == kMostBelieved) believed_.erase(believed_.begin());
    believed_.push_back(note);
  } else if (earlier->round() < note.round()) {
    *earlier = note;
  }
  return true;
}

void Trust::review(const Map& own) {
  is_wary_ = true;
  ++reviews_;
  for (const Note& note : believed_) {
    if (!rooms_borne_out(note, own)) writers_[note.writer()].has_lied = true;
  }
  std::erase_if(believed_, [&](const Note& note) { return !is_trusted(note.writer()); });
}

bool Trust::is_trusted(int writer) {
  const Writer& record = writers_[writer];
  return reviews_ < kMostReviews && !record.has_lied &&
         (!is_wary_ || record.notes_borne_out >= kNotesToEarnTrust);
}

bool Trust::believes_in_error() {
  return std::any_of(believed_.begin(), believed_.end(),
                     [&](const Note& note) { return !is_trusted(note.writer()); });
}

}  // namespace castle

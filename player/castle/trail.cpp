#include "player/castle/trail.h"

namespace castle {
namespace {

// The directions' own names are words of the protocol, which are fatal in a note.
constexpr std::string_view kInitials = "nsewud";

}  // namespace

std::string to_words(const Trail& trail) {
  std::string text(kTrailOpening);
  for (const Direction way : trail) text.append(" ") += kInitials[index(way)];
  return text;
}

std::optional<Trail> read_trail(std::string_view text) {
  const std::size_t start = text.find(kTrailOpening);
  if (start == std::string_view::npos) return std::nullopt;
  text.remove_prefix(start + kTrailOpening.size());
  Trail trail;
  for (; text.size() >= 2 && trail.size() < kLongestTrail; text.remove_prefix(2)) {
    const std::size_t way = kInitials.find(text[1]);
    if (text[0] != ' ' || way == std::string_view::npos || (text.size() > 2 && text[2] != ' '))
      break;
    trail.push_back(kDirections[way]);
  }
  return trail;
}

}  // namespace castle

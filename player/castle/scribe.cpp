#include "player/castle/scribe.h"

#include "player/castle/trail_map.h"
#include "sim/castle/lexer2008.h"

namespace castle {
namespace {

// Rooms found since the latest note. Nothing but a note shows that there are partners, so somebody
// has to write first; after that, notes that nobody answers are soon given up.
constexpr int kNewsForFirstNote = 55;
constexpr int kNewsForPartners = 40;
constexpr int kNewsIfAlone = 2000;
// Our referee removes a player for 512 KiB of long messages, if 64 are playing.
constexpr std::size_t kMostBytesSent = 400'000;
// With a trail and a map after it, a note stays within what the 2008 referee is known to take.
constexpr std::size_t kLongestPreamble = 120;

// The words on a paper that are no note of a kind that we know, and so not ours to erase.
std::string_view preamble_of(std::string_view text) {
  return text.substr(0, text.find(kTrailOpening));
}

// A grasp quotes the text, which must not upset the 2008 referee.
bool is_usable(const Item& item) {
  return item.kind == ItemKind::Paper && item.text.size() <= kLongestSafeWord &&
         preamble_of(item.text).size() <= kLongestPreamble && is_safe_note(item.text);
}

}  // namespace

void Scribe::read(const RoomView& room, Navigator& navigator, int round) {
  for (const Item& item : room.items) {
    if (item.kind != ItemKind::Paper || !texts_seen_.insert(hash_text(item.text)).second) continue;
    if (const std::optional<Note> note = read_note(item.text)) {
      has_partners_ |= navigator.consider(*note);
    } else if (const std::optional<Trail> trail = read_trail(item.text)) {
      has_partners_ |= navigator.consider(*trail, round);
    }
  }
}

std::optional<Action> Scribe::act(const RoomView& room, const Navigator& navigator, Hands& hands,
                                  int round) {
  if (hands.hold_paper()) {
    if (!preamble_) return hands.drop(room);
    std::string text = compose(navigator, round);
    preamble_.reset();
    texts_seen_.insert(hash_text(text));
    bytes_sent_ += text.size();
    return hands.write(std::move(text));
  }
  if (!hands.are_empty() || !room.characters.empty() || !is_note_due(navigator))
    return std::nullopt;
  const auto paper = std::find_if(room.items.begin(), room.items.end(), is_usable);
  if (paper == room.items.end()) return std::nullopt;
  preamble_ = preamble_of(paper->text);
  ++notes_;
  discoveries_noted_ = navigator.discoveries();
  bytes_sent_ += paper->text.size();
  return hands.take_paper(room, *paper);
}

std::string Scribe::compose(const Navigator& navigator, int round) const {
  const Map& map = navigator.map();
  return collapse_space(*preamble_ + " " + to_words(trail_of(map)) + " " +
                        to_word(note_of(map, name_, round)));
}

bool Scribe::is_note_due(const Navigator& navigator) const {
  if (navigator.theory() != Theory::Regular || bytes_sent_ > kMostBytesSent) return false;
  const Trust& trust = navigator.trust();
  if (trust.is_wary() && trust.believed().empty()) return false;
  const Map& map = navigator.map();
  const Map::Room& here = map.room(map.here());
  // More partners pass through junctions and entrances.
  const double traffic = 1 + 0.4 * (count_of(here.sight.exits) - 3) +
                         (here.is_entrance || map.way_out_of(here) ? 1 : 0);
  const int due = has_partners_ ? kNewsForPartners + notes_
                  : notes_ == 0 ? kNewsForFirstNote
                                : kNewsIfAlone * notes_ * notes_;
  return (navigator.discoveries() - discoveries_noted_) * traffic >= due;
}

}  // namespace castle

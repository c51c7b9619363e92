#include "player/castle/scribe.h"

#include "sim/castle/lexer2008.h"

namespace castle {
namespace {

// All count the rooms discovered since the latest note. A partner in the same room is sure to read
// a note; one left for chance is read about half the time, and alone it is pure loss.
constexpr int kNewsToCarryPaper = 20;
constexpr int kNewsToHandOver = 3;
constexpr int kNewsToLeave = 45;
constexpr int kNewsToLeaveIfAlone = 70;  // And many more for each further note.
// Paper that is carried outside is lost, which happens often until the walls are known.
constexpr int kDiscoveriesBeforePaper = 35;

}  // namespace

void Scribe::read(const RoomView& room, Navigator& navigator) {
  has_partners_ = has_partners_ || has_other_player(room.characters);
  for (const Item& item : room.items) {
    if (item.kind != ItemKind::Paper || !texts_seen_.insert(hash_text(item.text)).second) continue;
    if (const std::optional<Note> note = read_note(item.text)) {
      has_partners_ = true;
      navigator.consider(*note);
    }
  }
}

std::optional<Action> Scribe::act(const RoomView& room, const Navigator& navigator, Hands& hands) {
  written_ = written_ && hands.hold_paper();
  if (written_) return hands.drop(room);
  if (navigator.theory() != Theory::Regular) return std::nullopt;

  if (hands.hold_paper() && is_note_due(room, navigator)) {
    std::string text = to_text(navigator.note());
    texts_seen_.insert(hash_text(text));
    discoveries_noted_ = navigator.discoveries();
    written_ = true;
    return hands.write(std::move(text));
  }
  const int news = navigator.discoveries() - discoveries_noted_;
  if (news < kNewsToCarryPaper || navigator.discoveries() < kDiscoveriesBeforePaper)
    return std::nullopt;
  if (!hands.are_empty() || !room.characters.empty()) return std::nullopt;
  // A grasp quotes the text, which must not upset the 2008 referee.
  for (const Item& item : room.items) {
    if (item.kind == ItemKind::Paper && is_safe_note(item.text) && !read_note(item.text))
      return hands.take_paper(room, item);
  }
  return std::nullopt;
}

bool Scribe::is_note_due(const RoomView& room, const Navigator& navigator) const {
  const int news = navigator.discoveries() - discoveries_noted_;
  if (has_other_player(room.characters)) return news >= kNewsToHandOver;
  // More partners pass through junctions and entrances.
  const double traffic =
      0.25 * static_cast<double>(room.exits.size() + 1) + (navigator.is_at_entrance() ? 0.8 : 0);
  return news * traffic >=
         (has_partners_ ? kNewsToLeave : kNewsToLeaveIfAlone + 3 * discoveries_noted_);
}

}  // namespace castle

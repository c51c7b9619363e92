// Reads notes, and decides when one of our own is worth its three turns: grasp, write and drop.
#pragma once

#include <optional>
#include <unordered_set>

#include "player/castle/hands.h"
#include "player/castle/navigator.h"

namespace castle {

class Scribe {
 public:
  // Passes the room's unread notes to the navigator.
  void read(const RoomView& room, Navigator& navigator);
  // What to do about paper this turn, if anything.
  [[nodiscard]] std::optional<Action> act(const RoomView& room, const Navigator& navigator,
                                          Hands& hands);

 private:
  [[nodiscard]] bool is_note_due(const RoomView& room, const Navigator& navigator) const;

  std::unordered_set<std::uint64_t> texts_seen_;
  bool has_partners_ = false;
  bool written_ = false;
  int discoveries_noted_ = 0;
};

}  // namespace castle

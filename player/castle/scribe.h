// Reads notes, and decides when one of our own is worth its three turns: grasp, write and drop.
#pragma once

#include <optional>
#include <string>
#include <unordered_set>

#include "player/castle/hands.h"
#include "player/castle/navigator.h"

namespace castle {

class Scribe {
 public:
  explicit Scribe(std::uint64_t seed) : name_(sim::Random(~seed).below(kWriters)) {}

  // Passes the room's unread notes to the navigator.
  void read(const RoomView& room, Navigator& navigator, int round);
  // What to do about paper this turn, if anything.
  [[nodiscard]] std::optional<Action> act(const RoomView& room, const Navigator& navigator,
                                          Hands& hands, int round);

 private:
  [[nodiscard]] bool is_note_due(const Navigator& navigator) const;
  [[nodiscard]] std::string compose(const Navigator& navigator, int round) const;

  int name_;
  std::unordered_set<std::uint64_t> texts_seen_;
  bool has_partners_ = false;
  std::optional<std::string> preamble_;  // While the paper in hand is yet to be written on.
  int notes_ = 0;
  int discoveries_noted_ = 0;
  std::size_t bytes_sent_ = 0;
};

}  // namespace castle

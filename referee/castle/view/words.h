// Items, turns and events of a castle game, in words.
#pragma once

#include <string>

#include "replays/castle/replay.h"

namespace castle {

// Such as "a map of 42 rooms" or "gold (treasure 12)".
[[nodiscard]] std::string item_words(const Item& item);
// Such as "player 2" or "the sleepy prince".
[[nodiscard]] std::string being_words(const World& world, int being);
[[nodiscard]] std::string event_words(const World& world, const Event& event);

struct TurnWords {
  std::string label;  // A word or two.
  std::string note;
  std::string sentence;
};
// `before` is the player's peon as it was before the turn.
[[nodiscard]] TurnWords turn_words(const Castle& castle, const Turn& turn, const Being& before);

}  // namespace castle

// Items, turns and events of a castle game, in words.
#pragma once

#include <optional>

#include "base/phrase.h"
#include "replays/castle/replay.h"

namespace castle {

// Such as "a map of 42 rooms" or "gold (treasure 12)".
[[nodiscard]] base::Phrase item_words(const Item& item);
// Such as "player 2" or "the sleepy prince".
[[nodiscard]] base::Phrase being_words(const World& world, int being);
[[nodiscard]] base::Phrase event_words(const World& world, const Event& event);

struct TurnWords {
  base::Phrase label;  // A word or two.
  base::Phrase note;
  base::Phrase sentence;
  std::optional<base::Phrase> frog{};     // What the turn did with the frog.
  std::optional<base::Phrase> written{};  // What it wrote, in brief.
};
// `before` is the player's peon as it was before the turn.
[[nodiscard]] TurnWords turn_words(const Castle& castle, const Turn& turn, const Being& before);

}  // namespace castle

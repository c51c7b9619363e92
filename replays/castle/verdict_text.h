// How a castle game ended, in words that are safe for a terminal.
#pragma once

#include <string>
#include <vector>

#include "base/phrase.h"
#include "replays/castle/replay.h"

namespace castle {

// Such as "Player 2 (explorer)". Seats count from 0 here, and from 1 in the text.
[[nodiscard]] std::string player_text(const Replay& replay, int seat);
// Such as "play670 + 3 x random". Not yet safe for a terminal.
[[nodiscard]] std::string team_label(const Team& team);
[[nodiscard]] base::Phrase verdict_of(const Replay& replay);
// The same in English.
[[nodiscard]] std::string headline(const Replay& replay);

// Throws std::invalid_argument if --seat, from 1, names a seat that the game did not have.
void require_seat(const Replay& replay, int seat);

// The seats from best to worst: by their part in the rescue, then by treasure.
[[nodiscard]] std::vector<int> ranking(const Result& result);

// The indices of the turns at which players were put out for faults of their own.
[[nodiscard]] std::vector<std::size_t> removal_turns(const Replay& replay);
[[nodiscard]] base::Phrase removal_summary(const Replay& replay, std::size_t turn);
// For the author of the player that was put out at that turn: why, its bytes, its standard error.
[[nodiscard]] std::string explain_removal(const Replay& replay, std::size_t turn);

}  // namespace castle

// A verdict in words, for the players' authors. The text is safe for a terminal.
#pragma once

#include "base/phrase.h"
#include "replays/luzhanqi/replay.h"
#include "sim/luzhanqi/game_clock.h"

namespace luzhanqi {

// "rusher (player 2)"
[[nodiscard]] std::string title_of(const Replay& replay, Seat seat);

// "12.3 ms"
[[nodiscard]] std::string milliseconds_text(std::chrono::nanoseconds time);

// One line, without its line break: who won, how, and after how many plies.
[[nodiscard]] base::Phrase verdict_of(const Replay& replay);
// The same in English.
[[nodiscard]] std::string headline(const Replay& replay);

// One line, without its line break: who did what, at which ply, and after how long.
[[nodiscard]] base::Phrase summary_of(const Replay& replay, const Fault& fault,
                                      bool with_time = true);

// For each fault: who, which ply, the bytes, the rule, the board from that seat, and the end of its
// standard error. Empty for a game without faults. The replay must be a verified one.
[[nodiscard]] std::string explain_faults(const Replay& replay);

// The rule that a late move has broken.
[[nodiscard]] std::string move_due_text(const GameClock& clock, std::chrono::nanoseconds margin);

}  // namespace luzhanqi

// The Luzhanqi assignment's graded criteria, and which of them a fault breaks.
#pragma once

#include "referee/check/checklist.h"
#include "replays/luzhanqi/replay.h"

namespace check {

inline constexpr Criterion kCommandLine{"command-line", "accepts every correct command line"};
inline constexpr Criterion kWrongCommandLine{
    "wrong-command-line", "rejects wrong ones, on standard error and with a non-zero status"};
inline constexpr Criterion kSetups{"setups", "sends legal set-ups from both seats"};
inline constexpr Criterion kMoves{"moves", "sends legal moves"};
inline constexpr Criterion kExtraneous{"extraneous", "sends no extraneous message"};
inline constexpr Criterion kEarly{"early", "sends no message too early"};
inline constexpr Criterion kTime{"time", "answers inside its time"};
inline constexpr Criterion kFlagReveals{"flag-reveals", "plays on when a flag is shown"};
inline constexpr Criterion kEndings{"endings", "copes with a win, a loss and a draw"};
inline constexpr Criterion kExit{"exit", "exits when it is done, not before, and with status 0"};
inline constexpr Criterion kFiles{"files", "attempts to create no file"};

// For the first fault of the replay, here and below.
[[nodiscard]] const Criterion& criterion_broken_in(const luzhanqi::Replay& replay);

// The ply, what the player last heard, what it sent, the rule, and its last words.
[[nodiscard]] std::string evidence_in(const luzhanqi::Replay& replay);

// A line to add to other evidence; empty if the player wrote nothing on its standard error.
[[nodiscard]] std::string last_words(std::string_view log);

}  // namespace check

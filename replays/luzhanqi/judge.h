// What the rules make of a player's message. The referee and `verify` share these rulings.
#pragma once

#include <variant>

#include "replays/luzhanqi/replay.h"
#include "sim/luzhanqi/message_reader.h"

namespace luzhanqi {

// A fault from here has its seat, reason, rule and attempt; the caller adds the evidence.
[[nodiscard]] std::variant<Introduction, Fault> judge_name(const Received& received, Seat seat);
[[nodiscard]] std::variant<Setup, Fault> judge_setup(const Received& received, Seat seat,
                                                     const Notation& notation);
// For the seat that is to move. The move comes back in the board's frame.
[[nodiscard]] std::variant<Move, Fault> judge_move(const Received& received,
                                                   const Position& position,
                                                   const Notation& notation);

// The result of a game that one fault ended, or two faulty set-ups.
[[nodiscard]] Result result_of(const std::vector<Fault>& faults);

}  // namespace luzhanqi

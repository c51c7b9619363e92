// The environment variables that tell a program what its dialect has no words for.
#pragma once

#include <string>
#include <vector>

#include "player/luzhanqi/given_setup.h"
#include "sim/luzhanqi/dialect.h"

namespace luzhanqi {

// Each as NAME=VALUE, or just as its name where it is to be unset: for the rules that the dialect
// implies, for no game clock, or for a move's time that the dialect tells itself.
[[nodiscard]] std::vector<std::string> start_variables(const Start& start, const Dialect& dialect);

// `start`, with what those variables say in place of its own. Throws std::invalid_argument.
[[nodiscard]] Start with_variables(Start start, const Dialect& dialect);

// The same for a given opening: its messages, just as the program is to send them.
[[nodiscard]] std::vector<std::string> opening_variables(const SeatOpening& opening,
                                                         const Dialect& dialect);

// What those say. Throws std::invalid_argument.
[[nodiscard]] SeatOpening opening_in_variables(const Dialect& dialect);

}  // namespace luzhanqi

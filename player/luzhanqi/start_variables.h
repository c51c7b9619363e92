// The environment variables that tell a program what its dialect has no words for.
#pragma once

#include <string>

#include "sim/luzhanqi/messages.h"

namespace luzhanqi {

// NAME=VALUE, or just the name where it is to be unset: for the rules that the program's dialect
// implies, or for no game clock.
[[nodiscard]] std::string rules_variable(const Rules& rules, const Rules& of_dialect);
[[nodiscard]] std::string game_time_variable(std::optional<std::chrono::nanoseconds> time);

// `start`, with what those variables say in place of its own. Throws std::invalid_argument.
[[nodiscard]] Start with_variables(Start start);

}  // namespace luzhanqi

// The process that keeps one sandbox. It starts one player for game after game, answers its system
// calls, holds it to its limits and cleans up after it.
#pragma once

#include <string_view>

namespace isolation {

// The referee starts itself with this one argument, and with its socket as standard input.
inline constexpr std::string_view kSupervisorArgument = "--supervise";

[[noreturn]] void supervise();

}  // namespace isolation

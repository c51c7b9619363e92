// What a player program is told by its command line and its environment. Each function throws
// std::invalid_argument, with the cause, for what it cannot accept.
#pragma once

#include <cstdint>
#include <span>
#include <string_view>

#include "player/luzhanqi/player.h"

namespace luzhanqi {

inline constexpr int kMostThreads = 256;

// --go <n> --time/move <t>, in either order, and nothing else.
[[nodiscard]] Start parse_course_options(std::span<const std::string_view> arguments);

// PLAY4500_THREADS, if it is set.
[[nodiscard]] std::optional<int> chosen_threads();

// PLAY4500_SEED, or else a fresh seed; PLAY4500_THREADS, or else the cores that are idle.
[[nodiscard]] PlayerContext context_from_environment();

// A whole number from `least` to `most`. `name` is for the error.
[[nodiscard]] std::uint64_t parse_count(std::string_view name, std::string_view text,
                                        std::uint64_t least, std::uint64_t most);

}  // namespace luzhanqi

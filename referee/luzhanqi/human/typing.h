// Set-ups and moves as people type them: in either case, and with any punctuation.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "sim/luzhanqi/setup.h"

namespace luzhanqi {

// The runs of letters and digits, in capitals.
[[nodiscard]] std::vector<std::string> typed_words(std::string_view line);

// Such as "a6 a7", "A6-A7", "a6a7" or "(A6 A7)".
[[nodiscard]] std::optional<Move> typed_move(std::string_view line);

// Squares with their ranks, as in "((A1 3) (B1 F) ...)", or just the 25 ranks from A1 to E6.
[[nodiscard]] std::variant<Setup, SetupFault> typed_setup(std::string_view text);

// The set-up with the pieces on the move's two squares exchanged.
[[nodiscard]] std::variant<Setup, SetupFault> with_swap(const Setup& setup, Move squares);

}  // namespace luzhanqi

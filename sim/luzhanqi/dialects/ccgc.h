// The words of the CCGC's protocol, which its logs and game records use too.
#pragma once

#include "sim/luzhanqi/messages.h"
#include "sim/luzhanqi/notation.h"

namespace luzhanqi::ccgc_words {

inline constexpr Notation kNotation{"01234",
                                    {"L", "K", "J", "I", "H", "G", "F", "E", "D", "C", "B", "A"},
                                    true,
                                    "",
                                    "ljkihgfedcba"};

// "G0"
[[nodiscard]] std::optional<Square> read_square(std::string_view word);
// "G0F0"
[[nodiscard]] std::optional<Move> read_move(std::string_view word);
// "0" to "3"
[[nodiscard]] std::optional<Outcome> read_outcome(std::string_view word);
// The 25 letters of an ARRAY.
[[nodiscard]] std::optional<SetupMessage> read_array(std::string_view word);

// The squares of a set-up in the order of an ARRAY, with the camps: from the front row's left.
[[nodiscard]] constexpr Square nth_home_square(int n) { return {n % kColumns, 5 - n / kColumns}; }
inline constexpr int kHomeSquaresWithCamps = 6 * kColumns;

}  // namespace luzhanqi::ccgc_words

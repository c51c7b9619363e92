// The words that dialects are made of.
#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "sim/luzhanqi/seat.h"
#include "sim/time_text.h"

namespace luzhanqi {

[[nodiscard]] constexpr bool is_space(char c) { return c == ' ' || (c >= '\t' && c <= '\r'); }

[[nodiscard]] std::string_view trimmed(std::string_view text);

// Words, and each parenthesis as a word of its own.
[[nodiscard]] std::vector<std::string_view> tokens_of(std::string_view text);

// A player's word in quotes, for a fault: cut short, and with ? for any byte that is not ASCII
// text.
[[nodiscard]] std::string quoted_word(std::string_view word);

// "1" or "2".
[[nodiscard]] std::optional<Seat> parse_seat(std::string_view text);
[[nodiscard]] std::string to_string(Seat seat);

using sim::parse_decimal_time;
using sim::parse_time;
using sim::to_decimal;

}  // namespace luzhanqi

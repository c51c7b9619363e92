// The words that both dialects are made of.
#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "sim/luzhanqi/seat.h"

namespace luzhanqi {

[[nodiscard]] constexpr bool is_space(char c) { return c == ' ' || (c >= '\t' && c <= '\r'); }

// Words, and each parenthesis as a word of its own.
[[nodiscard]] std::vector<std::string_view> tokens_of(std::string_view text);

// "1" or "2".
[[nodiscard]] std::optional<Seat> parse_seat(std::string_view text);
[[nodiscard]] std::string to_string(Seat seat);

// A positive number of `unit`s: digits, and perhaps a point and more digits. More than a year
// counts as a year, so that a deadline cannot overflow.
[[nodiscard]] std::optional<std::chrono::nanoseconds> parse_decimal_time(
    std::string_view number, std::chrono::nanoseconds unit);
// The course's four formats: 2s, 2.0s, 2000ms and 2000.0ms.
[[nodiscard]] std::optional<std::chrono::nanoseconds> parse_time(std::string_view text);
// The shortest decimal that is exactly this many `unit`s, a power of ten.
[[nodiscard]] std::string to_decimal(std::chrono::nanoseconds time, std::chrono::nanoseconds unit);

}  // namespace luzhanqi

// Times as protocols and command lines spell them.
#pragma once

#include <algorithm>
#include <chrono>
#include <cmath>
#include <optional>
#include <string>
#include <string_view>

namespace sim {

// A positive number of `unit`s: digits, and perhaps a point and more digits. More than a year
// counts as a year, so that a deadline cannot overflow.
[[nodiscard]] inline std::optional<std::chrono::nanoseconds> parse_decimal_time(
    std::string_view number, std::chrono::nanoseconds unit) {
  const auto all_digits = [](std::string_view text) {
    return !text.empty() && text.find_first_not_of("0123456789") == std::string_view::npos;
  };
  const auto point = number.find('.');
  const auto whole = number.substr(0, point);
  const auto fraction = point == std::string_view::npos ? "0" : number.substr(point + 1);
  if (!all_digits(whole) || !all_digits(fraction)) return std::nullopt;

  double time = 0;
  auto place = static_cast<double>(unit.count());
  for (const char digit : whole) time = time * 10 + (digit - '0') * place;
  for (const char digit : fraction) time += (digit - '0') * (place /= 10);
  if (time == 0) return std::nullopt;
  constexpr std::chrono::duration<double, std::nano> kLongest = std::chrono::years(1);
  return std::chrono::nanoseconds(std::llround(std::clamp(time, 1.0, kLongest.count())));
}

// The course's four formats: 2s, 2.0s, 2000ms and 2000.0ms.
[[nodiscard]] inline std::optional<std::chrono::nanoseconds> parse_time(std::string_view text) {
  using namespace std::chrono_literals;
  if (text.ends_with("ms")) return parse_decimal_time(text.substr(0, text.size() - 2), 1ms);
  if (text.ends_with("s")) return parse_decimal_time(text.substr(0, text.size() - 1), 1s);
  return std::nullopt;
}

// The shortest decimal that is exactly this many `unit`s, a power of ten.
[[nodiscard]] inline std::string to_decimal(std::chrono::nanoseconds time,
                                            std::chrono::nanoseconds unit) {
  std::string text = std::to_string(time / unit);
  if ((time %= unit).count() != 0) text += '.';
  for (; time.count() != 0; time %= unit) text += static_cast<char>('0' + (time *= 10) / unit);
  return text;
}

}  // namespace sim

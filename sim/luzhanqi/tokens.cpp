#include "sim/luzhanqi/tokens.h"

#include <algorithm>
#include <cmath>

namespace luzhanqi {

std::vector<std::string_view> tokens_of(std::string_view text) {
  const auto in_word = [](char c) { return !is_space(c) && c != '(' && c != ')'; };
  std::vector<std::string_view> tokens;
  tokens.reserve(8);
  for (std::size_t start = 0, end = 1; start < text.size(); start = end++) {
    while (in_word(text[start]) && end < text.size() && in_word(text[end])) ++end;
    if (!is_space(text[start])) tokens.push_back(text.substr(start, end - start));
  }
  return tokens;
}

std::optional<Seat> parse_seat(std::string_view text) {
  if (text == "1") return Seat::First;
  if (text == "2") return Seat::Second;
  return std::nullopt;
}

std::string to_string(Seat seat) { return std::to_string(number_of(seat)); }

std::optional<std::chrono::nanoseconds> parse_decimal_time(std::string_view number,
                                                           std::chrono::nanoseconds unit) {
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

std::optional<std::chrono::nanoseconds> parse_time(std::string_view text) {
  using namespace std::chrono_literals;
  if (text.ends_with("ms")) return parse_decimal_time(text.substr(0, text.size() - 2), 1ms);
  if (text.ends_with("s")) return parse_decimal_time(text.substr(0, text.size() - 1), 1s);
  return std::nullopt;
}

std::string to_decimal(std::chrono::nanoseconds time, std::chrono::nanoseconds unit) {
  std::string text = std::to_string(time / unit);
  if ((time %= unit).count() != 0) text += '.';
  for (; time.count() != 0; time %= unit) text += static_cast<char>('0' + (time *= 10) / unit);
  return text;
}

}  // namespace luzhanqi

#include "sim/luzhanqi/tokens.h"

#include <algorithm>

namespace luzhanqi {

std::string_view trimmed(std::string_view text) {
  while (!text.empty() && is_space(text.front())) text.remove_prefix(1);
  while (!text.empty() && is_space(text.back())) text.remove_suffix(1);
  return text;
}

std::vector<std::string_view> tokens_of(std::string_view text) {
  const auto in_word = [](char c) { return !is_space(c) && c != '(' && c != ')'; };
  std::vector<std::string_view> tokens;
  tokens.reserve(std::min<std::size_t>(text.size(), 128));
  for (std::size_t start = 0, end = 1; start < text.size(); start = end++) {
    while (in_word(text[start]) && end < text.size() && in_word(text[end])) ++end;
    if (!is_space(text[start])) tokens.push_back(text.substr(start, end - start));
  }
  return tokens;
}

std::string quoted_word(std::string_view word) {
  constexpr std::size_t kLongest = 20;
  std::string shown(word.substr(0, kLongest));
  std::ranges::replace_if(
      shown, [](char c) { return c < ' ' || c > '~'; }, '?');
  return '"' + shown + (word.size() > kLongest ? "...\"" : "\"");
}

std::optional<Seat> parse_seat(std::string_view text) {
  if (text == "1") return Seat::First;
  if (text == "2") return Seat::Second;
  return std::nullopt;
}

std::string to_string(Seat seat) { return std::to_string(number_of(seat)); }

}  // namespace luzhanqi

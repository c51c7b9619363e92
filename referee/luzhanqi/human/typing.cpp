#include "referee/luzhanqi/human/typing.h"

#include <algorithm>
#include <cctype>
#include <numeric>

#include "base/text.h"

namespace luzhanqi {
namespace {

std::string typed_symbols(std::string_view text) {
  const std::vector<std::string> words = typed_words(text);
  return std::accumulate(words.begin(), words.end(), std::string());
}

SetupFault no_rank(const std::string& word) {
  return {base::excerpt(word) + " is no rank: they are F, L, B and 1 to 9"};
}

std::variant<Setup, SetupFault> setup_of_pairs(const std::vector<std::string>& words) {
  std::vector<Placement> placements;
  for (std::size_t i = 0; i < words.size(); i += 2) {
    const auto square = parse_square(words[i]);
    if (!square) return SetupFault{base::excerpt(words[i]) + " is no square"};
    if (i + 1 == words.size()) return SetupFault{words[i] + " has no rank"};
    const auto rank = parse_rank(words[i + 1]);
    if (!rank) return no_rank(words[i + 1]);
    placements.push_back({*square, *rank});
  }
  return make_setup(placements);
}

}  // namespace

std::vector<std::string> typed_words(std::string_view line) {
  std::vector<std::string> words;
  bool inside = false;
  for (const unsigned char c : line) {
    const bool belongs = std::isalnum(c) != 0;
    if (belongs && !inside) words.emplace_back();
    if (belongs) words.back() += static_cast<char>(std::toupper(c));
    inside = belongs;
  }
  return words;
}

std::optional<Move> typed_move(std::string_view line) {
  const std::string symbols = typed_symbols(line);
  const std::size_t second = symbols.find_first_not_of("0123456789", 1);
  if (second == std::string::npos) return std::nullopt;
  return parse_move(symbols.substr(0, second) + ' ' +
                    symbols.substr(second + (symbols[second] == 'X')));
}

std::variant<Setup, SetupFault> typed_setup(std::string_view text) {
  const std::vector<std::string> words = typed_words(text);
  const std::string symbols = typed_symbols(text);
  if (symbols.size() != kArmySize) {
    if (words.size() > 1 && parse_square(words[0])) return setup_of_pairs(words);
    return SetupFault{"a set-up is 25 ranks, or 25 squares each with its rank"};
  }
  std::vector<Placement> placements;
  for (int slot = 0; slot < kArmySize; ++slot) {
    const auto rank = parse_rank(symbols.substr(slot, 1));
    if (!rank) return no_rank(symbols.substr(slot, 1));
    placements.push_back({kHomeSquares[slot], *rank});
  }
  return make_setup(placements);
}

std::variant<Setup, SetupFault> with_swap(const Setup& setup, Move squares) {
  if (!squares.from.in(kHome) || !squares.to.in(kHome)) {
    return SetupFault{"a swap takes two squares with your pieces on them"};
  }
  Setup swapped = setup;
  std::swap(swapped[slot_of(squares.from)], swapped[slot_of(squares.to)]);
  return make_setup(placements_of(swapped));
}

}  // namespace luzhanqi

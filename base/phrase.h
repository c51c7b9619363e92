// A sentence kept as its English pattern and its values. The terminal prints it in English, and a
// page translates the pattern, so the logic that chooses the words is written once.
#pragma once

#include <concepts>
#include <nlohmann/json_fwd.hpp>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace base {

class Phrase {
 public:
  // These are shown as they are in every language: a name, a player's own text, a number.
  Phrase(std::string text = {}) : text_(std::move(text)) {}
  Phrase(const char* text) : text_(text) {}
  Phrase(std::integral auto number) : text_(std::to_string(number)) {}

  Phrase(std::string_view pattern, std::vector<Phrase> values)
      : text_(pattern), values_(std::move(values)), is_pattern_(true) {}

  [[nodiscard]] std::string english() const;

  // A Phrase of replays/viewer/shell/words.js.
  friend void to_json(nlohmann::json& json, const Phrase& phrase);

 private:
  std::string text_;
  std::vector<Phrase> values_;
  bool is_pattern_ = false;
};

// As in phrase("{0} wins in round {1}.", name, round). Write the pattern as a literal in the call:
// a test finds it there, and requires it in a chinese.js under replays/viewer/.
template <class... Values>
[[nodiscard]] Phrase phrase(std::string_view pattern, const Values&... values) {
  return {pattern, std::vector<Phrase>{Phrase(values)...}};
}

// Our own words from elsewhere, such as the name of a rank or the rule that a replay records.
[[nodiscard]] inline Phrase term(std::string_view english) {
  return {english, std::vector<Phrase>()};
}

}  // namespace base

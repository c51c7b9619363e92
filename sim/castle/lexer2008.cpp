#include "sim/castle/lexer2008.h"

#include <algorithm>
#include <cctype>

#include "sim/castle/messages.h"

namespace castle {
namespace {

using Finding = std::optional<std::string>;
using WordJudge = Finding (*)(std::string_view word);
using TagJudge = Finding (*)(std::string_view tag);

constexpr std::string_view kBlanks = " \t\r\n";

bool is_letter_or_digit(unsigned char c) { return std::isalnum(c) != 0; }

bool is_protocol_word(std::string_view word) {
  constexpr auto kOthers = std::to_array<std::string_view>(
      {"room", "outside", "gameover", "outcome", "purpose", "characteristic", "character",
       "species", "description", "item", "exits", "style"});
  return named<Direction>(word) || named<ItemKind>(word) || named<Species>(word) ||
         named<Verb>(word) || std::count(kOthers.begin(), kOthers.end(), word) > 0;
}

std::string note_with(const std::string& what, std::string_view word) {
  constexpr std::size_t kShown = 40;
  std::string shown(word.substr(0, kShown));
  std::replace_if(
      shown.begin(), shown.end(), [](char c) { return c < ' ' || c > '~'; }, '?');
  return "a note with " + what + ": " + shown + (word.size() > kShown ? "..." : "");
}

Finding fatal_word(std::string_view word) {
  if (word == "-") return "a note with a lone -";
  if (const std::size_t at = word.find_first_of("=/\""); at != std::string_view::npos) {
    return note_with(std::string("the character ") + word[at], word);
  }
  // Punctuation at its ends does not hide a word: "north," holds one.
  std::string_view core = word;
  while (!core.empty() && !is_letter_or_digit(core.front())) core.remove_prefix(1);
  while (!core.empty() && !is_letter_or_digit(core.back())) core.remove_suffix(1);
  if (is_protocol_word(core)) return note_with("a word of the protocol", core);
  if (!core.empty() && core.front() >= '0' && core.front() <= '9') {
    return note_with("a word that starts with a digit", core);
  }
  return std::nullopt;
}

Finding doubtful_word(std::string_view word) {
  if (Finding fatal = fatal_word(word)) return fatal;
  if (!std::all_of(word.begin(), word.end(), is_letter_or_digit)) {
    return note_with("more than letters and digits", word);
  }
  if (word.size() > kLongestSafeWord) {
    return note_with("a word of over " + std::to_string(kLongestSafeWord) + " characters", word);
  }
  std::string lower(word);
  for (char& c : lower) c = static_cast<char>(std::tolower(c));
  return is_protocol_word(lower) ? Finding(note_with("a word of the protocol in capitals", word))
                                 : std::nullopt;
}

Finding judge_words(std::string_view text, WordJudge judge) {
  for (std::size_t at = text.find_first_not_of(kBlanks); at != std::string_view::npos;) {
    const std::size_t end = text.find_first_of(kBlanks, at);
    if (Finding finding = judge(text.substr(at, end - at))) return finding;
    at = text.find_first_not_of(kBlanks, end);
  }
  return std::nullopt;
}

// A tag is what stands between < and >.
std::string name_in(std::string_view tag) {
  return {tag.begin(), std::find_if_not(tag.begin(), tag.end(), is_letter_or_digit)};
}

std::string short_tag_cause(const std::string& name) {
  return "<" + name + "/> in the place of <" + name + "></" + name + ">";
}

Finding fatal_tag(std::string_view tag) {
  const std::size_t quote = tag.find_first_of("'\"");
  if (quote != std::string_view::npos && tag[quote] == '\'') return "an attribute in single quotes";
  if (tag.ends_with('/') && name_in(tag) == "write") return short_tag_cause("write");
  return std::nullopt;
}

Finding doubtful_tag(std::string_view tag) {
  return tag.ends_with('/') ? short_tag_cause(name_in(tag)) : fatal_tag(tag);
}

// The index of the > that ends the tag. One in an attribute's value does not.
std::size_t end_of_tag(std::string_view message, std::size_t at) {
  while ((at = message.find_first_of(">'\"", at)) != std::string_view::npos && message[at] != '>') {
    at = message.find(message[at], at + 1);
    if (at != std::string_view::npos) ++at;
  }
  return std::min(at, message.size());
}

Finding judge_message(std::string_view message, TagJudge judge_tag, WordJudge judge_word) {
  for (std::size_t at = message.find('<'); at != std::string_view::npos;) {
    const std::size_t end = end_of_tag(message, at);
    const std::string_view tag = message.substr(at + 1, end - at - 1);
    if (Finding finding = judge_tag(tag)) return finding;
    at = message.find('<', end);
    const std::string name = name_in(tag);
    if (at == std::string_view::npos || (name != "write" && name != "paper")) continue;
    if (Finding finding = judge_words(message.substr(end + 1, at - end - 1), judge_word)) {
      return finding;
    }
  }
  return std::nullopt;
}

}  // namespace

std::optional<std::string> lexer_objection(std::string_view message) {
  return judge_message(message, fatal_tag, fatal_word);
}

std::optional<std::string> lexer_doubt(std::string_view message) {
  Finding fatal = lexer_objection(message);
  return fatal ? fatal : judge_message(message, doubtful_tag, doubtful_word);
}

bool is_safe_note(std::string_view text) { return !judge_words(text, doubtful_word); }

}  // namespace castle

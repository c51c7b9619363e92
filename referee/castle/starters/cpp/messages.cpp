#include "messages.h"

#include <algorithm>
#include <iostream>
#include <sstream>

namespace {

// The text of each element with this tag. Sorted, since the referee shuffles them.
std::vector<std::string> texts(const std::string& message, const std::string& tag) {
  const std::string opening = '<' + tag + '>';
  std::vector<std::string> found;
  for (std::size_t at = 0; (at = message.find(opening, at)) != std::string::npos;) {
    at += opening.size();
    std::istringstream words(message.substr(at, message.find('<', at) - at));
    std::string& text = found.emplace_back();
    for (std::string word; words >> word;) text += text.empty() ? word : ' ' + word;
  }
  std::sort(found.begin(), found.end());
  return found;
}

}  // namespace

std::optional<std::string> read_message() {
  std::string text;
  for (char next = 0; std::cin.get(next);) {
    text += next;
    for (const char* ending : {"</room>", "</outside>", "<outside/>", "</gameover>"}) {
      if (text.ends_with(ending)) return text;
    }
  }
  return std::nullopt;
}

Room Room::parse(const std::string& message) {
  std::string look;
  for (const char* tag : {"purpose", "characteristic", "exit"}) {
    for (const std::string& text : texts(message, tag)) look += text + '|';
  }
  return {look, texts(message, "exit"), message.find("<frog") != std::string::npos};
}

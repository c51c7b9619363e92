#include "base/json_writer.h"

#include <array>
#include <nlohmann/json.hpp>
#include <utility>

namespace base {
namespace {

constexpr char kAsItIs = 1;
constexpr char kForTheLibrary = 0;

// For each byte, one of those two or else the letter of its escape.
constexpr auto kEscapes = [] {
  std::array<char, 256> escapes{};
  for (int byte = ' '; byte <= '~'; ++byte) escapes[byte] = kAsItIs;
  constexpr std::string_view kBytes = "\"\\\b\f\n\r\t";
  for (std::size_t i = 0; i < kBytes.size(); ++i) escapes[kBytes[i]] = "\"\\bfnrt"[i];
  return escapes;
}();

// Of the string that `text` starts with, quotes included.
std::size_t string_length(std::string_view text) {
  std::size_t end = 1;
  while (text[end] != '"') end += text[end] == '\\' ? 2 : 1;
  return end + 1;
}

}  // namespace

void JsonWriter::grow(std::size_t bytes) { text_.resize(std::max(size_ + bytes, 2 * size_)); }

JsonWriter& JsonWriter::value(std::string_view text) {
  const std::size_t before = size_;
  bool is_ordinary = true;
  plain(2 * text.size(), [&](char* out) {
    for (const char letter : text) {
      const char escape = kEscapes[static_cast<unsigned char>(letter)];
      if (escape == kAsItIs) [[likely]] {
        *out++ = letter;
      } else if (escape == kForTheLibrary) {
        is_ordinary = false;
        break;
      } else {
        *out++ = '\\';
        *out++ = escape;
      }
    }
    return out;
  });
  if (is_ordinary) return *this;
  size_ = before;
  return tree(text);
}

JsonWriter& JsonWriter::value(double number) {
  // Outside this range the library chooses whether to give an exponent.
  if (!(number >= 1e-3 && number < 1e15)) return tree(number);
  constexpr std::size_t kLongest = 24;
  return add(kLongest + 2, [&](char* out) {
    char* const end = std::to_chars(out, out + kLongest, number, std::chars_format::fixed).ptr;
    return std::find(out, end, '.') == end ? std::copy_n(".0", 2, end) : end;
  });
}

std::string laid_out(std::string_view object) {
  std::string text;
  text.reserve(object.size() + object.size() / 3);
  int depth = 0;
  bool is_in_list = false;  // One that is a member of the object, and is not empty.
  for (std::size_t i = 0; i < object.size(); ++i) {
    const char mark = object[i];
    if (mark == '"') {
      const std::size_t length = string_length(object.substr(i));
      text += object.substr(i, length);
      i += length - 1;
      continue;
    }
    if (mark == ']' || mark == '}') {
      if (--depth == 0) text += '\n';
      if (depth == 1 && std::exchange(is_in_list, false)) text += "\n  ";
    }
    text += mark;
    const bool opens = mark == '[' || mark == '{';
    if (opens && ++depth == 2) is_in_list = mark == '[' && object[i + 1] != ']';
    if (mark == ':' && depth == 1) text += ' ';
    if (!opens && mark != ',') continue;
    if (depth == 1 && object[i + 1] != '}') text += "\n  ";
    if (depth == 2 && is_in_list) text += "\n    ";
  }
  return std::move(text) + '\n';
}

}  // namespace base

#include "base/text.h"

#include <algorithm>
#include <boost/locale/utf.hpp>
#include <iterator>

namespace base {
namespace {

using Utf8 = boost::locale::utf::utf_traits<char>;

// Takes one character off the front, or one byte that starts none.
std::pair<char32_t, std::string_view> take_character(std::string_view& bytes) {
  const char* next = bytes.data();
  const char32_t code = Utf8::decode(next, bytes.data() + bytes.size());
  const bool valid = boost::locale::utf::is_valid_codepoint(code);
  const std::string_view spelling = bytes.substr(0, valid ? next - bytes.data() : 1);
  bytes.remove_prefix(spelling.size());
  return {code, spelling};
}

bool is_ascii(std::string_view bytes) {
  return std::ranges::all_of(bytes, [](unsigned char byte) { return byte < 0x80; });
}

bool is_harmless(char32_t code) {
  const auto among = [&](char32_t first, char32_t last) { return code >= first && code <= last; };
  return boost::locale::utf::is_valid_codepoint(code) && code >= ' ' && !among(0x7f, 0x9f) &&
         !among(0x2028, 0x202e) && !among(0x2066, 0x2069);
}

std::string escaped(unsigned char byte) {
  constexpr std::string_view kDigits = "0123456789abcdef";
  if (byte == '\n') return "\\n";
  if (byte == '\r') return "\\r";
  if (byte == '\t') return "\\t";
  return {'\\', 'x', kDigits[byte / 16], kDigits[byte % 16]};
}

std::string escape_all_but(std::u32string_view kept, std::string_view bytes) {
  std::string text;
  const auto is_ordinary = [](char c) { return c >= ' ' && c <= '~'; };
  while (!bytes.empty()) {
    const std::size_t ordinary = std::ranges::find_if_not(bytes, is_ordinary) - bytes.begin();
    text += bytes.substr(0, ordinary);
    bytes.remove_prefix(ordinary);
    if (bytes.empty()) break;
    const auto [code, spelling] = take_character(bytes);
    if (is_harmless(code) || kept.find(code) != std::u32string_view::npos) {
      text += spelling;
    } else {
      for (const char byte : spelling) text += escaped(byte);
    }
  }
  return text;
}

}  // namespace

std::string printable(std::string_view bytes) { return escape_all_but(U"", bytes); }

std::string printable_lines(std::string_view bytes) { return escape_all_but(U"\n\t", bytes); }

std::string indented(std::string_view bytes, std::string_view indent) {
  std::string text;
  while (!bytes.empty()) {
    const std::string_view line = bytes.substr(0, bytes.find('\n'));
    text.append(indent).append(printable_lines(line)).push_back('\n');
    bytes.remove_prefix(std::min(line.size() + 1, bytes.size()));
  }
  return text;
}

std::string excerpt(std::string_view bytes) {
  constexpr std::size_t kLongest = 240;  // A whole set-up fits.
  const std::string start = '"' + printable(bytes.substr(0, kLongest)) + '"';
  return bytes.size() > kLongest ? start + "... (" + std::to_string(bytes.size()) + " bytes)"
                                 : start;
}

std::string bytes_to_text(std::string_view bytes) {
  if (is_ascii(bytes)) return std::string(bytes);
  std::string text;
  text.reserve(bytes.size());
  for (const unsigned char byte : bytes) Utf8::encode(byte, std::back_inserter(text));
  return text;
}

std::string text_to_bytes(std::string_view text) {
  if (is_ascii(text)) return std::string(text);
  std::string bytes;
  while (!text.empty()) bytes += static_cast<char>(take_character(text).first);
  return bytes;
}

}  // namespace base

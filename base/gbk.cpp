#include "base/gbk.h"

#include <iconv.h>

#include <boost/locale/utf.hpp>
#include <cerrno>
#include <cstdint>
#include <system_error>

namespace base {

bool is_utf8(std::string_view bytes) {
  namespace utf = boost::locale::utf;
  for (const char* next = bytes.data(); next != bytes.end();) {
    if (!utf::is_valid_codepoint(utf::utf_traits<char>::decode(next, bytes.end()))) return false;
  }
  return true;
}

std::string from_gbk(std::string_view bytes) {
  iconv_t converter = iconv_open("UTF-8//IGNORE", "GBK");
  if (reinterpret_cast<std::intptr_t>(converter) == -1) {
    throw std::system_error(errno, std::generic_category(), "cannot convert text from GBK");
  }
  constexpr std::size_t kMostGrowth = 3;
  std::string input(bytes);
  std::string text(input.size() * kMostGrowth, '\0');
  char* from = input.data();
  char* to = text.data();
  std::size_t left = input.size();
  std::size_t room = text.size();
  iconv(converter, &from, &left, &to, &room);
  iconv_close(converter);
  text.resize(text.size() - room);
  return text;
}

}  // namespace base

#include "referee/arena/text_width.h"

#include <boost/locale/encoding_utf.hpp>
#include <clocale>
#include <cwchar>

namespace arena {
namespace {

using boost::locale::conv::utf_to_utf;

std::wstring characters_of(std::string_view text) {
  return utf_to_utf<wchar_t>(text.data(), text.data() + text.size());
}

// We print UTF-8 whatever the user's locale, so it is measured as that too.
int columns_of(wchar_t character) {
  static const locale_t kUtf8 = ::newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr);
  const locale_t before = ::uselocale(kUtf8);
  const int columns = ::wcwidth(character);
  ::uselocale(before);
  return columns < 0 ? 1 : columns;  // A terminal draws a box for what it does not know.
}

}  // namespace

int width_of(std::string_view text) {
  int width = 0;
  for (const wchar_t character : characters_of(text)) width += columns_of(character);
  return width;
}

std::string cut_to_width(std::string_view text, int columns) {
  std::wstring kept;
  for (const wchar_t character : characters_of(text)) {
    columns -= columns_of(character);
    if (columns < 0) break;
    kept += character;
  }
  return utf_to_utf<char>(kept);
}

}  // namespace arena

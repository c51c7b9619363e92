#include "base/text.h"

#include <gtest/gtest.h>
#include <rapidcheck.h>

#include <algorithm>

namespace base {
namespace {

TEST(Printable, SpellsOutWhatCouldSteerATerminal) {
  EXPECT_EQ(printable("a\x1b[2J\r\n\t\x7f"), "a\\x1b[2J\\r\\n\\t\\x7f");
  EXPECT_EQ(printable("\xc2\x9b"), "\\xc2\\x9b");
  EXPECT_EQ(printable(std::string{'\xe2', '\x80', '\xae'}), "\\xe2\\x80\\xae");
  EXPECT_EQ(printable("\xff\xe9z\xe8\xbb"), "\\xff\\xe9z\\xe8\\xbb");
  EXPECT_EQ(printable("Zoë 軍棋"), "Zoë 軍棋");
}

TEST(Printable, CanKeepLines) {
  EXPECT_EQ(printable_lines("a\tb\r\nc"), "a\tb\\r\nc");
  EXPECT_EQ(indented("a\n\nb", "| "), "| a\n| \n| b\n");
}

TEST(Printable, ShortensAnExcerpt) {
  EXPECT_EQ(excerpt(std::string(1000, 'x')), '"' + std::string(240, 'x') + "\"... (1000 bytes)");
}

TEST(Printable, LeavesNoControlByteAndIsThenStable) {
  EXPECT_TRUE(rc::check([](const std::string& bytes) {
    const std::string text = printable(bytes);
    RC_ASSERT(std::none_of(text.begin(), text.end(), [](unsigned char c) { return c < ' '; }));
    RC_ASSERT(printable(text) == text);
  }));
}

TEST(BytesAsText, ComeBackExactly) {
  std::string bytes(256, '\0');
  for (int i = 0; i < 256; ++i) bytes[i] = static_cast<char>(i);
  EXPECT_EQ(text_to_bytes(bytes_to_text(bytes)), bytes);
  EXPECT_EQ(bytes_to_text("(\xff"), "(ÿ");
}

}  // namespace
}  // namespace base

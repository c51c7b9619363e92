#include "base/json_writer.h"

#include <gtest/gtest.h>

#include <cmath>
#include <cstdint>
#include <limits>
#include <nlohmann/json.hpp>

namespace base {
namespace {

TEST(JsonWriter, GivesTheTextOfTheLibraryHoweverLittleRoomItStartsWith) {
  JsonWriter out(0);
  Json list;
  const auto add = [&](const auto& value) {
    out.value(value);
    list.push_back(value);
  };
  out.open_object().key("a\"").open_object().close_object().key("b").open_list();
  for (const char* text : {"", "plain", "a\n\b\f\r\t", "\"\\", "\x01\x7f", "军棋", "\xff", ","})
    add(text);
  for (const double number : {0.0, -1.5, 50.0, 0.001, 1e-7, 0.1 + 0.2, 1e14, 1e22}) add(number);
  add(std::nan(""));
  add(true);
  add(std::numeric_limits<std::int64_t>::min());
  add(std::numeric_limits<std::uint64_t>::max());
  out.close_list().key("c").null().close_object();
  EXPECT_EQ(out.view(), to_line({{"a\"", Json::object()}, {"b", list}, {"c", nullptr}}));
}

TEST(JsonWriter, LayingOutBreaksOnlyTheObjectAndItsOwnLists) {
  EXPECT_EQ(laid_out(R"({"a":{"b":[1,2]},"c,\"":"[\\","d":[],"e":[[1,2],{"f":3}]})"), R"({
  "a": {"b":[1,2]},
  "c,\"": "[\\",
  "d": [],
  "e": [
    [1,2],
    {"f":3}
  ]
}
)");
  EXPECT_EQ(laid_out("{}"), "{\n}\n");
}

}  // namespace
}  // namespace base

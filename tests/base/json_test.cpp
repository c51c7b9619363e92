#include "base/json.h"

#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "base/files.h"
#include "base/json_writer.h"
#include "sim/random.h"

namespace base {
namespace {

using testing::HasSubstr;
using testing::ThrowsMessage;

std::string list_of(std::size_t count, const std::string& item) {
  std::string text = "[" + item;
  for (std::size_t i = 1; i < count; ++i) (text += ',') += item;
  return text + ']';
}

// White space alone makes a text large, and costs the test no time.
std::string padded(const std::string& text) { return text + std::string(1 << 20, '\n'); }

void expect_refusal(const std::string& text, const std::string& words) {
  EXPECT_THAT([&] { std::ignore = Document(text, "big"); },
              ThrowsMessage<FormatError>(HasSubstr(words)))
      << text.substr(0, 60);
}

TEST(LargeJson, ReadsAsASmallOneDoes) {
  const std::string text = R"({"a": [ ], "b": {"c": [[1], {"d": [2]}], "e": null}, "f": "\"[,\\",)"
                           R"( "long": )" +
                           list_of(9000, "{\"g\": \"]  \\\"\",\r\n \"h\": [1, 2]}") + '}';
  const Json expected = Json::parse(text);
  const Document document(padded(text), "big");
  const Field root = document.root();
  EXPECT_EQ(root.json(), expected);
  EXPECT_THAT(root.keys(), testing::ElementsAre("a", "b", "f", "long"));
  EXPECT_TRUE(root["a"].items(0, 0).empty());
  EXPECT_EQ(root["b"]["c"].items(2, 2)[1]["d"].items()[0].integer(0, 9), 2);
  EXPECT_FALSE(root["b"].find("e"));
  Json visited;
  root["long"].for_each([&](const Field& item) { visited.push_back(item.json()); }, 9000, 9000);
  EXPECT_EQ(visited, expected["long"]);
  EXPECT_THAT([&] { std::ignore = root["long"].items(0, 2); },
              ThrowsMessage<FormatError>(HasSubstr("long has more than 2 items")));
}

TEST(LargeJson, IsRefusedWhereverItsSyntaxIsWrong) {
  const std::string word = '"' + std::string(70'000, 'x') + '"';
  for (const std::string& rest :
       std::vector<std::string>{"[1,]}", "[1}}", "[[1}]}", "[1", "\"x", "[1] [2]}", "[1]} x",
                                "[1 2]}", "t rue}", '[' + word + ", ]}", '[' + word + ",,1]}"}) {
    expect_refusal(padded("{\"a\":" + rest), "big: it is not valid JSON");
  }
  expect_refusal(padded("{\"a\":\n[1,\n2,\nx]}"), "at line 4, column 1");
}

TEST(Document, AgreesWithTheWritingLibraryOnGarbledTexts) {
  constexpr std::string_view kMarks = "[]{},:\"\\ 1";
  sim::Random random(1);
  int valid = 0;
  for (int trial = 0; trial < 3000; ++trial) {
    std::string text = R"({"a": [1, [2, {"b": []}], "]\\"], "c": {"d": [ ], "e": "["}})";
    for (int edits = random.between(1, 2); edits > 0; --edits) {
      text.replace(1 + random.below(text.size() - 1), random.below(2), random.below(2),
                   kMarks[random.below(kMarks.size())]);
    }
    if (!Json::accept(text)) {
      EXPECT_THROW(Document(text, ""), FormatError) << text;
      continue;
    }
    EXPECT_EQ(Document(text, "").root().json(), Json::parse(text)) << text;
    ++valid;
  }
  EXPECT_GT(valid, 300);
}

TEST(LargeJson, IsRefusedBeforeItBecomesAHugeTree) {
  expect_refusal('[' + std::string(kMostValues, ','), "big: it has more than 16000000 values");
  const Document document(list_of(kMostItems + 1, "0"), "big");
  EXPECT_THAT([&] { std::ignore = document.root().items(); },
              ThrowsMessage<FormatError>(HasSubstr("has more than 500000 items")));
  EXPECT_THAT([&] { std::ignore = document.root().json(1000); },
              ThrowsMessage<FormatError>(HasSubstr("holds more than 1000 values")));
}

TEST(Document, NestsAsDeepAsItsLimitAndNoDeeper) {
  const auto nested = [](int depth) {
    return std::string(depth, '[') + '1' + std::string(depth, ']');
  };
  EXPECT_EQ(Document(nested(kDeepestNesting), "").root().size(), 1);
  expect_refusal(nested(kDeepestNesting + 1), "nests deeper than 32 levels");
  expect_refusal(std::string(33, '[') + std::string(33, ']'), "nests deeper than 32 levels");
  expect_refusal(std::string(100'000, '['), "nests deeper than 32 levels");
}

TEST(Document, NamesThePlaceOfAValueAndTakesTheLaterOfTwoKeys) {
  const Document document(std::string(kByteOrderMark) + R"({"a": 1, "a": [0, {"b": 3.0}]})", "f");
  const Field value = document.root()["a"].items()[1]["b"];
  EXPECT_EQ(value.integer(0, 9), 3);
  EXPECT_EQ(value.describe("is odd"), "f: a[1].b is odd");
  expect_refusal("[123456789012345678901234567890]", "a number is too large");
}

TEST(JsonText, QuotesAnyBytesAsTheLibraryDoes) {
  for (int byte = 0; byte < 256; ++byte) {
    const std::string text{'a', static_cast<char>(byte)};
    EXPECT_EQ(JsonWriter().value(text).view(), to_line(text)) << byte;
  }
}

TEST(LargeJson, IsNotWrittenIfItCouldNotBeRead) {
  EXPECT_THAT([] { require_readable(std::string(kLargestFile + 1, ' '), "out.json"); },
              ThrowsMessage<FormatError>(HasSubstr("cannot write out.json: it would be larger")));
}

}  // namespace
}  // namespace base

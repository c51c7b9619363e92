#include "referee/luzhanqi/view/thin_odds.h"

#include <gtest/gtest.h>

#include <nlohmann/json.hpp>

#include "tests/support/files.h"
#include "tests/support/paths.h"

namespace luzhanqi {
namespace {

// tests/browser/thin_odds_test.js restores the same text, and compares it with the exact odds.
TEST(ThinOdds, AreThoseOfTheSampleAndDoNotDependOnLaterPlies) {
  const base::Json sample =
      base::Json::parse(test::read_file(test::source_path("tests/referee/view/thin_odds.json")));
  base::Json whole{{"plies", sample["plies"]}};
  base::Json start = whole;
  start["plies"].erase(start["plies"].begin() + 9, start["plies"].end());
  thin_odds(whole, sample["tolerance"]);
  thin_odds(start, sample["tolerance"]);
  EXPECT_FALSE(whole["plies"][0].contains("odds"));
  for (const char* key : {"odds_pieces", "odds_levels"}) {
    EXPECT_EQ(whole[key], sample[key]);
    EXPECT_TRUE(whole[key].get<std::string>().starts_with(start[key].get<std::string>()));
  }
}

}  // namespace
}  // namespace luzhanqi

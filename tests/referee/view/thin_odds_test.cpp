#include "referee/luzhanqi/view/thin_odds.h"

#include <gtest/gtest.h>

#include <nlohmann/json.hpp>

#include "referee/luzhanqi/play_game.h"
#include "referee/luzhanqi/view/view.h"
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

TEST(ThinOdds, LetAThousandShortGamesFitInFiveMegabytes) {
  std::map<std::int64_t, viewer::PageData> games;
  std::size_t plies = 0;
  for (std::uint64_t seed = 1; seed <= 12; ++seed) {
    const Replay replay =
        play_game({{Entrant{"a", "builtin:greedy"}, Entrant{"b", "builtin:random"}}, {}, seed});
    plies += replay.moves.size();
    games.emplace(seed, page_data(replay, {.source = "run", .odds_tolerance = 8}));
  }
  constexpr std::size_t kPliesOfShortGame = 64;
  const std::size_t games_bytes =
      viewer::game_block(games).size() * 1000 * kPliesOfShortGame / plies;
  const viewer::PageData no_summary(base::Json::object());
  EXPECT_LT(viewer::run_page("luzhanqi", no_summary, {}).size() + games_bytes, 5'000'000U);
}

}  // namespace
}  // namespace luzhanqi

// tests/browser/packed_test.js compares what the page restores with the data that was not packed.
#include <gtest/gtest.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "referee/luzhanqi/play_game.h"
#include "referee/luzhanqi/view/packed_odds.h"
#include "referee/luzhanqi/view/view.h"
#include "tests/support/files.h"
#include "tests/support/paths.h"

namespace luzhanqi {
namespace {

Replay short_game(std::uint64_t seed) {
  return play_game({{Entrant{"a", "builtin:greedy"}, Entrant{"b", "builtin:random"}}, {}, seed});
}

base::Json packed_odds(const base::Json& sample, std::size_t plies) {
  PackedOdds odds(sample["tolerance"].get<int>());
  for (std::size_t ply = 0; ply < plies; ++ply) {
    std::vector<OddsChange> changes;
    for (const base::Json& change : sample["plies"][ply]["odds"]) {
      Grades& grades = changes.emplace_back(OddsChange{change[0], {}}).grades;
      for (int rank = 0; rank < kRankCount; ++rank) {
        while (percent_of_grade(grades[rank]) != change[1][rank]) ++grades[rank];
      }
    }
    std::ranges::sort(changes, {}, &OddsChange::piece);
    odds.add_ply(changes);
  }
  viewer::PageData page(base::Json::object());
  odds.add_to(page);
  return base::Json::parse(page.text());
}

TEST(PackedOdds, AreThoseOfTheSampleAndDoNotDependOnLaterPlies) {
  const base::Json sample =
      base::Json::parse(test::read_file(test::source_path("tests/referee/view/packed_odds.json")));
  const base::Json whole = packed_odds(sample, sample["plies"].size());
  const base::Json start = packed_odds(sample, 9);
  for (const char* key : {"odds_pieces", "odds_levels"}) {
    EXPECT_EQ(whole[key], sample[key]);
    EXPECT_TRUE(whole[key].get<std::string>().starts_with(start[key].get<std::string>()));
  }
}

TEST(PackedGames, LetAThousandShortGamesFitInFiveMegabytes) {
  std::map<std::int64_t, viewer::PageData> games;
  std::size_t plies = 0;
  for (std::uint64_t seed = 1; seed <= 12; ++seed) {
    const Replay replay = short_game(seed);
    plies += replay.moves.size();
    games.emplace(seed,
                  page_data(replay, {.source = "run", .is_packed = true, .odds_tolerance = 4}));
  }
  constexpr std::size_t kPliesOfShortGame = 64;
  const std::size_t games_bytes =
      viewer::game_block(games).size() * 1000 * kPliesOfShortGame / plies;
  const viewer::PageData no_summary(base::Json::object());
  EXPECT_LT(viewer::run_page("luzhanqi", no_summary, {}).size() + games_bytes, 5'000'000U);
}

}  // namespace
}  // namespace luzhanqi

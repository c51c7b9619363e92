// Repeats and unplayed games, in the reports of whole runs.
#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

#include "referee/arena/tournament_scoreboard.h"
#include "tests/referee/arena/toy_run.h"

namespace arena {
namespace {

// The seat of the pairing's first player, and that of its second.
int own_seat(GameNumber game) { return game % 2 == 1 ? 1 : 2; }
int rival_seat(GameNumber game) { return 3 - own_seat(game); }

Played the_same_win(GameNumber game) { return test::toy_game(0, own_seat(game)); }

Played even_game(GameNumber game) { return test::toy_game(game, 1); }

template <class Board = MatchScoreboard>
nlohmann::json report_after(const Plan& plan, const PlayGame& play) {
  const test::ScratchFolder scratch;
  const arena::Run run = create_run(scratch.path(), plan);
  test::play_toy<Board>(run, play);
  return test::report_json<Board>(run);
}

nlohmann::json sprt_report(const Sprt& sprt, const PlayGame& play) {
  return report_after(test::toy_plan(100000, {}, sprt), play);
}

void expect_same_rating(const nlohmann::json& one, const nlohmann::json& other) {
  for (const char* key : {"elo", "elo_low", "elo_high"}) EXPECT_NEAR(one[key], other[key], 1e-3);
}

TEST(Evidence, TwoGamesOverAndOverAreWorthTwoGames) {
  const nlohmann::json once = report_after(test::toy_plan(2), the_same_win);
  const nlohmann::json often = sprt_report({0, 200}, the_same_win);
  expect_same_rating(often, once);
  EXPECT_NEAR(often["los"], once["los"], 1e-9);
  EXPECT_EQ(often["games"], 42);
  EXPECT_EQ(often["identical_games"], 40);
  EXPECT_EQ(often["evidence_games"], 2);
  EXPECT_EQ(often["sprt"]["verdict"], "undecided");
  EXPECT_EQ(often["sprt"]["reason"], "repeats");
  EXPECT_EQ(often["complete"], true);
}

TEST(Evidence, SoAreTwoForfeits) {
  const nlohmann::json report = sprt_report(
      {0, 200}, [](GameNumber game) { return test::toy_game(0, own_seat(game), "crash"); });
  EXPECT_EQ(report["sprt"]["reason"], "repeats");
  EXPECT_EQ(report["evidence_games"], 2);
}

TEST(Evidence, RepeatsAreFoundHoweverManyGamesLieBetween) {
  Sieve sieve(1);
  for (std::int64_t game = 1; game <= 60000; ++game) {
    sieve.add({game, sim::Random::derive(1, game % 30000)});
  }
  EXPECT_EQ(sieve.counts().evidence, 30000);
}

TEST(Evidence, GamesInWhichBothFailAtTheStartAreNone) {
  // Both at the set-up, whoever is to move first, and whoever is to move second.
  for (const auto& [winner, plies] : {std::pair{0, 0}, {2, 0}, {1, 1}}) {
    const auto play = [winner = winner, plies = plies](GameNumber game) {
      return test::toy_game(game, winner, "crash", plies);
    };
    const nlohmann::json report = sprt_report({-200, 0}, play);
    EXPECT_EQ(report["sprt"]["reason"], "unplayed");
    EXPECT_EQ(report["unplayed_games"], report["games"]);
    EXPECT_LT(report["elo_low"], -600);
  }
}

TEST(Evidence, APlayerThatOftenCrashesInTheSameWayFails) {
  const nlohmann::json report = sprt_report({-50, 0}, [](GameNumber game) {
    const bool crashes = sim::Random(game).chance(0.3);
    return crashes ? test::toy_game(0, rival_seat(game), "crash", 0) : even_game(game);
  });
  EXPECT_EQ(report["sprt"]["verdict"], "fail");
  EXPECT_LT(report["elo_high"], 0);
}

TEST(Evidence, OneWinOverAndOverDoesNotOutvoteTheOtherGames) {
  const nlohmann::json report = sprt_report({0, 50}, [](GameNumber game) {
    return sim::Random(game).chance(0.5) ? the_same_win(game) : even_game(game);
  });
  EXPECT_EQ(report["sprt"]["reason"], "disagreement");
  EXPECT_GT(report["elo"], 100);
  EXPECT_LT(report["elo_low"], 0);
}

TEST(Evidence, ATournamentOfRepeatsIsRatedAsItsFirstRound) {
  const auto players_after = [](GameNumber games_each) {
    const Plan plan =
        Contest{{"a", "b", "c"}, games_each}.plan("tournament", nlohmann::json::object());
    return report_after<TournamentScoreboard>(plan, the_same_win)["players"];
  };
  const nlohmann::json once = players_after(2);
  const nlohmann::json often = players_after(40);
  for (int player = 0; player < 3; ++player) expect_same_rating(often[player], once[player]);
}

RC_GTEST_PROP(Evidence, IsTheSameInAnyOrderOfEnding, (std::uint64_t seed)) {
  const test::ScratchFolder scratch;
  const arena::Run run = create_run(scratch.path(), test::toy_plan(60, {}, Sprt{0, 200}));
  sim::Random random(seed);
  std::vector<Entry> entries;
  for (GameNumber game = 1; game <= 60; ++game) {
    const int line = random.between(0, 30);
    const Played played = test::toy_game(line, line % 3, line < 8 ? "crash" : "flag", line / 2);
    if (random.chance(0.98)) entries.push_back(make_entry(game, played));
  }
  const auto figures = [&] {
    MatchScoreboard scoreboard(run);
    for (const Entry& entry : entries) scoreboard.count(entry);
    nlohmann::json report{{"trace", scoreboard.trace()}};
    scoreboard.write_json(report);
    return report.dump();
  };
  const std::string in_order = figures();
  random.shuffle(entries);
  RC_ASSERT(figures() == in_order);
}

}  // namespace
}  // namespace arena

#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

#include <nlohmann/json.hpp>

#include "referee/luzhanqi/play_game.h"
#include "referee/luzhanqi/view/analysis.h"
#include "referee/luzhanqi/view/shown_odds.h"
#include "referee/luzhanqi/view/view.h"
#include "replays/luzhanqi/format.h"
#include "replays/luzhanqi/transcript.h"
#include "replays/viewer/page.h"
#include "tests/support/files.h"
#include "tests/support/paths.h"

namespace luzhanqi {
namespace {

using base::Json;
using testing::ElementsAre;

RC_GTEST_PROP(PageData, KeepsAnyTextAndCannotEndItsElement, ()) {
  const auto text =
      *rc::gen::container<std::string>(rc::gen::elementOf(std::string("</script>!-\\\"u\n\x1b")));
  viewer::PageData data(Json{{text, text}});
  data.add_list("empty");
  data.add_list("list");
  for (int item = 0; item < 2; ++item) data.add_item(text + '[');
  RC_ASSERT(data.text().find('<') == std::string::npos);
  RC_ASSERT(data.members().at(R"("empty")") == "[]");
  RC_ASSERT(Json::parse(data.members().at(R"("list")")).size() == 2U);
  RC_ASSERT(Json::parse(data.text()) == (Json{{text, text},
                                              {"empty", Json::array()},
                                              {"list", Json::array({text + '[', text + '['})}}));
}

// Applies the changes as the page does.
TEST(StageData, ChangesAddUpToEachPositionAndNeverRuleOutTheTruth) {
  for (std::uint64_t seed = 0; seed < 3; ++seed) {
    const Replay replay =
        play_game({{Entrant{"a", "builtin:rusher"}, Entrant{"b", "builtin:random"}},
                   {.rules = {.max_quiet = 20}},
                   seed});
    const Json data = Json::parse(page_data(replay, {}).text());
    ASSERT_EQ(data["plies"].size(), replay.moves.size() + 1);
    std::array<Json, kPieces> places;
    for (int ply = 0; ply <= replay.plies(); ++ply) {
      const Position position = game_after(replay, ply).position();
      for (const Json& change : data["plies"][ply]["places"]) places.at(change[0]) = change[1];
      for (const Json& change : data["plies"][ply].value("odds", Json::array())) {
        ASSERT_GT(change[1][index_of(position.rank_of(change[0]))], 0);
      }
      const Arrangement& pieces = position.arrangement();
      for (Piece piece = 0; piece < kPieces; ++piece) {
        ASSERT_EQ(places[piece],
                  pieces.is_alive(piece) ? Json(pieces.square_of(piece).index()) : Json());
      }
    }
  }
}

TEST(StageData, RoundingMakesNothingCertainOrImpossible) {
  const RankOdds odds{0.9999F, 0.0001F};
  const Grades grades = grades_of(odds, only(Rank::Flag) | only(Rank::Landmine));
  EXPECT_EQ(percent_of_grade(grades[0]), 99.9);
  EXPECT_EQ(percent_of_grade(grades[1]), 0.1);
  EXPECT_EQ(percent_of_grade(grades[2]), 0);
  EXPECT_EQ(percent_of_grade(grades_of(odds, only(Rank::Flag))[0]), 100);
}

TEST(StageData, OddsAreTheEnginesOnASeatsTurnAndRuleOutWhatItKnowsAtEveryPly) {
  const Replay replay =
      play_game({{Entrant{"a", "builtin:rusher"}, Entrant{"b", "builtin:greedy"}}, {}, 1});
  Follower follower(replay, Follower::kWithAnalysts);
  ShownOdds odds(Seat::First);
  std::array<Grades, kArmySize> shown{};
  for (int ply = 0; ply <= replay.plies(); ++ply) {
    follower.advance_to(ply);
    for (const auto& [piece, grades] : odds.update(follower)) shown.at(piece - kArmySize) = grades;
    const ArmyOdds exact = follower.analyst(Seat::First).odds();
    for (int slot = 0; slot < kArmySize; ++slot) {
      const Grades due =
          grades_of(exact[slot], follower.knowledge(Seat::First).deductions().possible(slot));
      for (int rank = 0; rank < kRankCount; ++rank) {
        const bool is_known = due[rank] == kRuledOutGrade || due[rank] == kCertainGrade;
        ASSERT_TRUE(ply % 2 == 0 || is_known ? shown[slot][rank] == due[rank]
                                             : shown[slot][rank] > 0);
      }
    }
  }
}

TEST(Analysis, NamesEachSeatsThreeWorstMistakesWorstFirst) {
  Analysis analysis;
  for (const float loss : {0.06F, 0.04F, 0.5F, 0.11F, 0.2F, 0.0F, 0.3F}) {
    analysis.push_back({0.9F, {{Move{}, 0.9F}}, 0.9F - loss});
  }
  analysis.push_back({0.9F, {{Move{}, 0.9F}}});
  EXPECT_THAT(biggest_mistakes(analysis), ElementsAre(3, 7, 5, 4));
  EXPECT_EQ(analysis[0].judgement().value().mark, "?!");
  EXPECT_EQ(analysis[3].judgement().value().mark, "?");
  EXPECT_EQ(analysis[4].judgement().value().mark, "??");
}

TEST(Analysis, NeverBlamesTheMoveThatWinsTheGame) {
  const Replay replay = read_replay(
      base::Document(test::read_file(test::source_path("replays/samples/flag-rush.json")), "rush"));
  Analysis analysis = analyse(replay, 2);
  for (Advice& advice : analysis) {
    advice.best.front().win_chance = 1;
    advice.played = 0;
    EXPECT_EQ(advice.judgement().has_value(), &advice != &analysis.back());
  }
}

}  // namespace
}  // namespace luzhanqi

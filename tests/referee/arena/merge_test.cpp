#include "referee/arena/merge.h"

#include <gmock/gmock.h>

#include "tests/referee/arena/toy_run.h"

namespace arena {
namespace {

using testing::HasSubstr;

struct Merge : testing::Test {
  arena::Run played(const Plan& plan, const PlayGame& play = test::seeded_game) {
    arena::Run run = create_run(scratch / std::to_string(++runs), plan);
    test::play_toy(run, play);
    return run;
  }

  arena::Run merged(const std::vector<arena::Run>& sources) const {
    arena::Run target = merge_target(sources, scratch / "merged");
    MatchScoreboard scoreboard(target);
    RunWriter writer(target, scoreboard);
    for (const arena::Run& source : sources) merge_into(writer, source);
    return target;
  }

  test::ScratchFolder scratch;
  int runs = 0;
};

TEST_F(Merge, ShardsAddUpToTheWholeHoweverOftenTheyAreMerged) {
  const nlohmann::json whole = test::report_json(played(test::toy_plan(20)));
  std::vector<arena::Run> shards;
  for (const int index : {3, 1, 2, 1}) shards.push_back(played(test::toy_plan(20, {index, 3})));
  const arena::Run target = merged(shards);
  const std::string journal = test::read_file(target.journal_path());
  EXPECT_EQ(test::report_json(target), whole);
  shards.push_back(target);
  EXPECT_EQ(test::read_file(merged(shards).journal_path()), journal);
}

TEST_F(Merge, NamesMissingShardsUntilTheyCome) {
  const auto shard = [&](int index) { return played(test::toy_plan(20, {index, 4})); };
  const arena::Run target = merged({shard(1), shard(3)});
  EXPECT_EQ(test::report_json(target)["missing_shards"], nlohmann::json::array({"2/4", "4/4"}));
  EXPECT_THAT(test::report_text(target), HasSubstr("shards 2/4, 4/4"));
  EXPECT_EQ(test::report_json(merged({shard(2), shard(4)}))["complete"], true);
}

TEST_F(Merge, RefusesOtherSettingsAndWritesNothing) {
  const arena::Run one = played(test::toy_plan(4, {1, 2}, {}, 7));
  const arena::Run other = played(test::toy_plan(4, {2, 2}, {}, 8));
  const auto complaint = [&](const std::vector<arena::Run>& sources) {
    return test::complaint_of([&] { merged(sources); });
  };
  EXPECT_THAT(complaint({one, other}), HasSubstr("seed is 7 in one and 8 in the other"));
  EXPECT_FALSE(exists(scratch / "merged"));
  merged({one});
  EXPECT_THAT(complaint({other}), HasSubstr("settings differ"));
  EXPECT_THAT(test::complaint_of([&] { merge_target({{one}}, one.folder()); }),
              HasSubstr("holds shard 1/2"));
}

TEST_F(Merge, RefusesShardsOfDifferentProgramsUnlessAllowed) {
  std::vector<arena::Run> shards;
  for (const int index : {1, 2}) {
    Plan plan = test::toy_plan(4, {index, 2});
    plan.programs["./play4500"] = std::to_string(index);
    shards.push_back(played(plan));
  }
  EXPECT_THAT(test::complaint_of([&] { merged(shards); }), HasSubstr("different files ./play4500"));
  EXPECT_EQ(merge_target(shards, scratch / "merged", true).plan().merged_shards, 2);
}

TEST_F(Merge, DecidesSprtOnMergedPairsAndNeverOnAShard) {
  const auto shard = [&](int index) {
    return played(test::toy_plan(600, {index, 2}, Sprt{0, 80}));
  };
  const arena::Run first = shard(1);
  EXPECT_EQ(test::report_json(first)["games"], 300);
  EXPECT_FALSE(test::report_json(first).contains("sprt"));
  EXPECT_EQ(test::report_json(merged({first}))["sprt"]["verdict"], "undecided");
  const nlohmann::json sprt = test::report_json(merged({shard(2)}))["sprt"];
  EXPECT_EQ(sprt["verdict"], "pass");
  EXPECT_EQ(sprt, test::report_json(played(test::toy_plan(600, {}, Sprt{0, 80})))["sprt"]);
}

TEST_F(Merge, BringsTheReplaysOfForfeits) {
  const auto crash = [](GameNumber game) { return test::toy_game(game, 1, "crash"); };
  const arena::Run target = merged({played(test::toy_plan(4, {2, 2}), crash)});
  EXPECT_EQ(test::read_file(target.folder() / "forfeits/game-3.json"), target.replay(3) + '\n');
}

}  // namespace
}  // namespace arena

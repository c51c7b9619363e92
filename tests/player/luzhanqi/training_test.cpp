#include <gtest/gtest.h>

#include <cmath>

#include "player/luzhanqi/training/stranger.h"
#include "player/luzhanqi/training/trainer.h"
#include "sim/luzhanqi/rules_text.h"
#include "tests/player/luzhanqi/table.h"
#include "tests/support/files.h"
#include "tests/support/shell.h"

namespace luzhanqi {
namespace {

std::string initial_file(std::uint64_t seed) {
  return encode_weights(initial_weights(seed)->parameters());
}

TEST(Strangers, SetUpAndMoveLegallyAndMostlyBeatRandomPlay) {
  const PlayerFactory stranger = [](PlayerContext context) { return make_stranger(context.seed); };
  int wins = 0;
  for (int seed = 0; seed < 200; ++seed) {
    const Scene end = play_between({stranger, player_factory("random")}, seed);
    wins += end.game.result()->winner == Seat::First;
  }
  EXPECT_GT(wins, 170);
}

TEST(Strength, ThePolicyBeatsThoseWhoOnlyWait) {
  const PlayerFactory waiter = [](PlayerContext context) { return make_waiter(context.seed); };
  int wins = 0;
  for (int seed = 0; seed < 40; ++seed) {
    const Scene end = play_between({player_factory("engine,nodes=1"), waiter}, seed);
    wins += end.game.result()->winner == Seat::First;
  }
  EXPECT_GT(wins, 24);
}

TEST(Strength, AShortTrainingLearnsToBeatRandomPlay) {
  const test::ScratchFolder folder;
  test::write_file(folder / "start.bin", initial_file(1));
  ASSERT_EQ(test::shell("train --out run --games 600 --threads 2 --against random --rate 0.005",
                        folder.path())
                .status,
            0);
  const auto score = [&](const char* name) {
    return score_of("engine,nodes=1,weights=" + (folder / name).string(), "random", 40);
  };
  EXPECT_LT(score("start.bin"), 0.7);
  EXPECT_GT(score("run/weights.bin"), 0.85);
  EXPECT_TRUE(test::read_file(folder / "run/curve.csv").starts_with("seconds,games,vs_past"));
  EXPECT_EQ(test::shell("xmllint --noout run/curve.svg", folder.path()).status, 0);
}

TEST(Training, GoesOnFromACheckpointAsIfItHadNeverStopped) {
  const test::ScratchFolder folder;
  const TrainingPlan plan{.minutes = HUGE_VAL, .games = 64, .threads = 2, .target = "rusher"};
  const auto run_round = [&](TrainingState& state) {
    Trainer(plan, state).run_round(state.curve.emplace_back());
  };
  const TrainingFolder saved(folder.path());
  EXPECT_FALSE(saved.load());
  TrainingState straight(initial_weights(1));
  run_round(straight);
  saved.save(straight);
  // What a kill in the middle of the next save leaves.
  test::write_file(folder / "checkpoint.bin.part", "LZQ");
  TrainingState resumed = saved.load().value();
  run_round(straight);
  run_round(resumed);
  EXPECT_EQ(resumed.progress.games, 64);
  EXPECT_EQ(resumed.curve.size(), 2);
  EXPECT_TRUE(resumed.model->weights.parameters() == straight.model->weights.parameters());
  EXPECT_TRUE(*resumed.average == *straight.average);
  EXPECT_THROW(TrainingFolder{folder.path()}, std::runtime_error);
}

TEST(Training, ReplacesNoWeightsButItsCheckpoints) {
  const test::ScratchFolder folder;
  const std::string mine = initial_file(7);
  const auto expect_refusal = [&] {
    test::write_file(folder / "weights.bin", mine);
    const auto result = test::shell("train --out . --games 4", folder.path());
    EXPECT_EQ(result.status, 2);
    EXPECT_NE(result.err.find("weights.bin does not come from"), std::string::npos) << result.err;
    EXPECT_TRUE(test::read_file(folder / "weights.bin") == mine);
  };
  expect_refusal();
  ASSERT_EQ(test::shell("rm weights.bin && train --out . --games 2", folder.path()).status, 0);
  const std::string trained = test::read_file(folder / "weights.bin");
  expect_refusal();

  // What a kill leaves just after the checkpoint is in place.
  test::write_file(folder / "weights.bin.part", trained);
  EXPECT_EQ(test::shell("train --out . --games 2", folder.path()).status, 0);
  EXPECT_TRUE(test::read_file(folder / "weights.bin") == trained);
}

TEST(Training, GoesOnOnlyIfItStartedFromTheGivenWeights) {
  const test::ScratchFolder folder;
  test::write_file(folder / "a.bin", initial_file(7));
  test::write_file(folder / "b.bin", initial_file(8));
  const auto train = [&](const std::string& options) {
    return test::shell("train --out run " + options, folder.path());
  };
  EXPECT_EQ(train("--games 2 --from ''").status, 2);
  ASSERT_EQ(train("--games 2 --from a.bin").status, 0);
  EXPECT_NE(train("--games 4 --from b.bin").err.find("did not start from b.bin"),
            std::string::npos);
  EXPECT_NE(train("--games 4 --from a.bin").err.find("Going on from game 2"), std::string::npos);
}

TEST(Training, GoesOnUnderTheConditionsThatItRecorded) {
  const test::ScratchFolder folder;
  test::write_file(folder / "start.bin", initial_file(7));
  // So short a limit ends each game at once, which shows in the count of plies.
  const std::string brief = "course,max_quiet=1";
  const auto train = [&](const std::string& options) {
    return test::shell("train --out run " + options, folder.path());
  };
  ASSERT_EQ(train("--games 2 --from start.bin --rules " + brief).status, 0);
  const std::string checkpoint = test::read_file(folder / "run/checkpoint.bin");
  const auto refusal = train("--games 4 --rules course");
  EXPECT_EQ(refusal.status, 2);
  EXPECT_NE(refusal.err.find("under the rules " + brief + ", not course"), std::string::npos)
      << refusal.err;
  EXPECT_TRUE(test::read_file(folder / "run/checkpoint.bin") == checkpoint);

  EXPECT_EQ(train("--games 4 --rules " + brief).status, 0);
  EXPECT_EQ(train("--games 12").status, 0);
  const TrainingState state = TrainingFolder(folder / "run").load().value();
  EXPECT_EQ(state.rules, parse_rules(brief));
  EXPECT_TRUE(state.seasoned);
  EXPECT_EQ(state.progress.games, 12);
  EXPECT_LT(state.progress.plies, 12 * 5);
}

TEST(Training, RefusesTheCheckpointOfAnotherNetwork) {
  const test::ScratchFolder folder;
  test::write_file(folder / "checkpoint.bin", "LZQTRN03" + std::string(1000, '\0'));
  const auto result = test::shell("train --out . --games 4", folder.path());
  EXPECT_EQ(result.status, 2);
  EXPECT_NE(result.err.find("checkpoint.bin is for another network"), std::string::npos)
      << result.err;
}

TEST(Training, KeepsToBothSetsOfRulesIfItBeganWithNone) {
  const test::ScratchFolder folder;
  ASSERT_EQ(test::shell("train --out . --games 2", folder.path()).status, 0);
  const auto result = test::shell("train --out . --games 4 --rules ccgc", folder.path());
  EXPECT_NE(result.err.find("under the rules course and ccgc, not ccgc"), std::string::npos)
      << result.err;
}

TEST(Training, LearnsFromAProgramInAnyDialectAndOneSeedGivesOneResult) {
  const test::ScratchFolder folder;
  const auto weights_after = [&](const std::string& name, const std::string& opponent) {
    const auto result = test::shell(
        "train --games 4 --threads 1 --out " + name + " --against " + opponent, folder.path());
    EXPECT_EQ(result.status, 0) << result.err;
    EXPECT_NE(result.err.find("vs_target="), std::string::npos) << result.err;
    EXPECT_NE(result.err.find("belief_loss="), std::string::npos) << result.err;
    return test::read_file(folder / name / "weights.bin");
  };
  const std::string trained = weights_after("a", "'sparring rusher'");
  EXPECT_TRUE(trained == weights_after("b", "'cs5500:sparring rusher --cs5500'"));
  EXPECT_FALSE(trained == weights_after("c", "'ccgc:sparring rusher --ccgc'"));
  EXPECT_TRUE(weights_after("d", "rusher") == weights_after("e", "builtin:rusher"));
}

TEST(Training, SaysWhyAProgramIsNoOpponent) {
  const test::ScratchFolder folder;
  const auto refusal_of = [&](const std::string& opponent) {
    const auto result =
        test::shell("train --games 64 --out run --against " + opponent, folder.path());
    EXPECT_EQ(result.status, 2);
    EXPECT_FALSE(exists(folder / "run/weights.bin"));
    return result.err;
  };
  EXPECT_NE(refusal_of("./absent").find("cannot start"), std::string::npos);
  EXPECT_NE(refusal_of("'echo nonsense'").find("forfeits game after game"), std::string::npos);
}

TEST(Training, RefusesADamagedCheckpointAndLeavesItAlone) {
  const test::ScratchFolder folder;
  ASSERT_EQ(test::shell("train --out . --games 2", folder.path()).status, 0);
  const std::string cut = test::read_file(folder / "checkpoint.bin").substr(0, 1'000'000);
  test::write_file(folder / "checkpoint.bin", cut);
  const auto result = test::shell("train --out . --games 4", folder.path());
  EXPECT_EQ(result.status, 2);
  EXPECT_NE(result.err.find("checkpoint.bin is damaged"), std::string::npos) << result.err;
  EXPECT_TRUE(test::read_file(folder / "checkpoint.bin") == cut);
}

}  // namespace
}  // namespace luzhanqi

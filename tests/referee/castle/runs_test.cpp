// `referee castle --games`, and the generator's options.
#include "tests/referee/castle/keep.h"

namespace castle::keep {
namespace {

using CastleRuns = Keep;

const std::string kComparison =
    "referee castle builtin:explorer --vs builtin:random --rooms 20-40 --games 20 --seed 3 --json ";

nlohmann::json figures_of(const nlohmann::json& report) {
  return {report["teams"], report["comparison"]};
}

TEST_F(CastleRuns, ReportsRescuesAndRoundsWithIntervals) {
  const nlohmann::json report =
      json_of("referee castle builtin:dfs --size 1x3x3 --seed 1 --games 10 --out run --json");
  EXPECT_EQ(report["games"], 10);
  EXPECT_EQ(report["rescued"], 10);
  EXPECT_NEAR(report["rescue_rate_low"], 0.7225, 1e-4);
  double rounds = 0;
  for (int game = 1; game <= 10; ++game) {
    const std::string line = run("sed -n " + std::to_string(game) + "p run/games.jsonl").out;
    rounds += read_replay({line, "a game"}).result.rounds;
  }
  EXPECT_DOUBLE_EQ(report["mean_rounds"], rounds / 10);
  EXPECT_LT(report["mean_rounds_low"], report["mean_rounds"]);
  EXPECT_THAT(run("referee verify run").out, HasSubstr("10 games"));
  EXPECT_THAT(run("referee report run").out, HasSubstr("10/10  100.0% (72.2 to 100.0)"));
  EXPECT_THAT(run("referee report run --csv").out, HasSubstr("dfs,10,10,1.0,"));
}

TEST_F(CastleRuns, TellsTwoTeamsOfOneNameApartWithoutTheirPaths) {
  run("mkdir old new; echo 'echo \"<stop/>\"' | tee old/play >new/play; chmod +x old/play "
      "new/play");
  const auto labels = [&](const std::string& teams) {
    const nlohmann::json report =
        json_of("referee castle " + teams + kPatience + "--size 1x2x2 --games 1 --json");
    return std::vector<std::string>{report["teams"][0]["team"], report["teams"][1]["team"]};
  };
  using testing::ElementsAre;
  EXPECT_THAT(labels("$PWD/old/play --vs $PWD/new/play --copies 2"),
              ElementsAre("2 x old/play", "2 x new/play"));
  EXPECT_THAT(labels("builtin:dfs --vs builtin:dfs"), ElementsAre("dfs (1)", "dfs (2)"));
  EXPECT_THAT(labels("builtin:dfs builtin:dfs --name A --name B --vs builtin:dfs --vs builtin:dfs"),
              ElementsAre("A + B", "2 x dfs"));
}

TEST_F(CastleRuns, OneGamePlayedAgainAndAgainIsOneGamesEvidence) {
  const std::string team = " " + script({"<stop/>", "<stop/>"});
  const nlohmann::json report = json_of("referee castle" + team + " --vs" + team + kPatience +
                                        "--castle keep.json --games 12 --jobs 2 --out run --json");
  EXPECT_EQ(report["games"], 12);
  EXPECT_EQ(report["teams"][1]["identical_games"], 11);
  EXPECT_NEAR(report["rescue_rate_high"], 0.7935, 1e-4);  // Wilson's, for none of one.
  EXPECT_TRUE(report["mean_treasure_high"].is_null());
  EXPECT_THAT(run("referee report run").out, HasSubstr("11 of the 12 games"));
  EXPECT_THAT(run("cat $(referee view run --no-open)").out,
              HasSubstr(R"(rest on {3}.","11","12")"));

  // The summaries of the first release have no digest.
  run(R"(sed -i 's/"digest":"[0-9a-f]*",//' run/games.jsonl)");
  EXPECT_THAT(test::read_file(folder / "run/games.jsonl"), Not(HasSubstr("digest")));
  EXPECT_EQ(json_of("referee report run --json"), report);
  EXPECT_EQ(run("referee verify run").status, 0);
}

TEST_F(CastleRuns, NoMeanGetsAnImpossibleBound) {
  int cut = 0;
  for (const char* seed : {"1", "2", "3", "4"}) {
    const nlohmann::json report = json_of(
        std::string("referee castle builtin:explorer --rooms 2-99 --max-rounds 900 --games 2 ") +
        "--json --seed " + seed);
    EXPECT_GE(report["mean_rounds_low"], 1);
    EXPECT_LE(report["mean_rounds_high"], 900);
    EXPECT_GE(report["mean_rooms_low"], 1);
    EXPECT_LE(report["mean_rooms_high"], 99);
    EXPECT_GE(report["mean_treasure_low"], 0);
    cut += report["mean_rounds_low"] == 1 ? 1 : 0;
  }
  EXPECT_GT(cut, 0);
}

TEST_F(CastleRuns, WithNoRescueThereAreNoRoundsToReport) {
  const nlohmann::json report = json_of("referee castle " + script({"oops", "oops"}) + kPatience +
                                        "--castle keep.json --games 2 --out run --json");
  EXPECT_EQ(report["rescued"], 0);
  EXPECT_TRUE(report["mean_rounds"].is_null());
  EXPECT_THAT(run("referee report run").out,
              AllOf(HasSubstr("deranged 2"), HasSubstr("run/forfeits/")));
}

TEST_F(CastleRuns, TwoTeamsPlayTheSameCastlesWhateverTheJobsShardsOrInterruptions) {
  const nlohmann::json whole = json_of(kComparison + "--jobs 1 --out whole");
  EXPECT_EQ(whole["teams"][0]["mean_rooms"], whole["teams"][1]["mean_rooms"]);
  EXPECT_EQ(whole["games"], 20);
  EXPECT_LT(whole["comparison"]["rounds_difference_high"], 0);
  EXPECT_NEAR(whole["comparison"]["rounds_difference"],
              whole["mean_rounds"].get<double>() - whole["teams"][1]["mean_rounds"].get<double>(),
              1e-9);
  EXPECT_GT(whole["comparison"]["better"], whole["comparison"]["worse"]);

  run(kComparison + "--shard 1/2 --jobs 2 --out a; " + kComparison + "--shard 2/2 --out b");
  EXPECT_EQ(figures_of(json_of("referee merge a b --out merged --json")), figures_of(whole));
  run("truncate -s $(($(head -n 7 whole/games.jsonl | wc -c) + 50)) whole/games.jsonl");
  EXPECT_EQ(json_of("referee report whole --json")["complete"], false);
  EXPECT_EQ(figures_of(json_of("referee resume whole --json")), figures_of(whole));
}

TEST_F(CastleRuns, ATestStopsWithOneVerdictWhateverTheJobsShardsOrInterruptions) {
  const std::string test = kComparison + "--sprt 0,100 ";
  const nlohmann::json whole = json_of(test + "--jobs 1 --require-pass --out whole");
  EXPECT_EQ(whole["sprt"]["verdict"], "pass");
  EXPECT_LT(whole["games"], 20);
  EXPECT_EQ(whole["complete"], true);
  EXPECT_GT(whole["comparison"]["elo_low"], 0);
  EXPECT_THAT(run("referee report whole").out, HasSubstr("SPRT  passed"));
  EXPECT_THAT(run("cat $(referee view whole --no-open)").out, HasSubstr("[\"passed: H1"));
  EXPECT_THAT(run("referee verify whole").out, Not(HasSubstr("planned")));

  EXPECT_FALSE(json_of(test + "--shard 1/2 --jobs 2 --out a").contains("sprt"));
  run(test + "--shard 2/2 --out b");
  EXPECT_EQ(json_of("referee merge a b --out merged --json")["sprt"], whole["sprt"]);
  run("sed -i '2d;6,$d' whole/games.jsonl");
  EXPECT_EQ(run("referee report whole --require-pass").status, 1);
  EXPECT_EQ(json_of("referee resume whole --jobs 2 --json")["sprt"], whole["sprt"]);
}

TEST_F(CastleRuns, ATestFailsASlowerTeamAndHasNoAnswerWithoutRescues) {
  const std::string test = "referee castle builtin:random --vs builtin:dfs --seed 1 --json ";
  EXPECT_EQ(json_of(test + "--rooms 20 --sprt 0,100")["sprt"]["verdict"], "fail");
  const nlohmann::json idle = json_of(test + "--size 1x4x4 --max-rounds 1 --sprt -20,0")["sprt"];
  EXPECT_EQ(idle["verdict"], "undecided");
  EXPECT_EQ(idle["reason"], "unplayed");
}

TEST_F(CastleRuns, GeneratorOptionsReachTheCastle) {
  const auto castle_with = [&](const std::string& options) {
    EXPECT_EQ(run("referee castle --seed 2 --save-castle c.json " + options).status, 0) << options;
    return read_castle_file(base::Document::read(folder / "c.json"));
  };
  const Castle plain = castle_with("--size 2x5x7");
  EXPECT_EQ(plain.rooms.back().position, (Point{4, 6, 1}));
  EXPECT_EQ(castle_with("--rooms 30").rooms.size(), 30);
  for (const std::string option : {"--look-alike", "--one-way", "--twisted"}) {
    const Castle hard = castle_with("--size 2x5x7 " + option);
    EXPECT_NE(hard, plain) << option;
    EXPECT_NE(castle_with("--size 2x5x7 " + option + "=0.9"), hard) << option;
    EXPECT_EQ(castle_with("--size 2x5x7 " + option + "=0"), plain) << option;
  }
}

TEST_F(CastleRuns, WrongCallsNameTheirCauseAndLeaveNothing) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"", "at least 1 player"},
      {"human", "Luzhanqi only"},
      {"play670 --size 3x4", "floors x width x depth"},
      {"play670 --size 900x900x900 --games 2", "at most 100000 rooms"},
      {"play670 --rooms 9-3", "not a number or a range"},
      {"play670 --sprt 0,20", "--sprt requires --vs"},
      {"play670 --vs play670 --sprt 20,0", "ELO0 below ELO1"},
      {"play670 --require-pass", "needs --sprt"},
      {"play670 --twisted=2", "not a share"},
      {"play670 --games 2 --replay a.json", "for one game"},
      {"play670 --castle keep.json --one-way", "excludes"},
      {"play670 --castle missing.json", "missing.json"}};
  for (const auto& [arguments, cause] : cases) {
    const auto result = run("referee castle " + arguments);
    EXPECT_EQ(result.status, 2) << arguments;
    EXPECT_THAT(result.err, HasSubstr(cause));
  }
  EXPECT_EQ(run("ls").out, "keep.json\n");
}

}  // namespace
}  // namespace castle::keep

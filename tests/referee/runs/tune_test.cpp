// `referee tune`, with real processes.
#include "tests/referee/runs/lab.h"

namespace test {
namespace {

using testing::AllOf;

struct Tune : Lab {
  static std::string tuning() {
    return "referee tune 'sh bot.sh {x}' --param x=6,0,9 --games 24 --confirm 12 --out run" + kCalm;
  }

  void SetUp() override {
    // It gives up unless its number is 7 or more, and plays no game unless both ways agree on it.
    write_file(scratch / "bot.sh",
               "[ $1 = $x ] || exit 1\nshift\n"
               "[ $x -ge 7 ] && exec sparring random \"$@\"\necho nonsense\n");
  }
};

TEST_F(Tune, FindsBetterValuesAndConfirmsThemInIsolation) {
  const nlohmann::json report = json_of(tuning() + "--jobs 2");
  EXPECT_GE(report["values"]["x"], 7);
  EXPECT_EQ(report["command"], "sh bot.sh " + report["values"]["x"].dump());
  EXPECT_EQ(report["verdict"], "better");
  EXPECT_EQ(report["confirmation"]["games"], 12);
  EXPECT_GT(report["confirmation"]["elo_low"], 0);
  EXPECT_EQ(json_of("referee report run"), report);
  EXPECT_EQ(json_of("referee verify run")["verified"], 36);
  EXPECT_THAT(output_of("referee report run"),
              AllOf(HasSubstr("are better"), HasSubstr("run/values.svg"), HasSubstr("Forfeits")));
  EXPECT_THAT(read_file(scratch / "run/values.svg"),
              AllOf(HasSubstr(">x " + report["values"]["x"].dump()), HasSubstr("24 games")));
  EXPECT_THAT(output_of("cat $(referee view run --no-open)"),
              HasSubstr("[\"The tuned values are better"));
}

TEST_F(Tune, GoesOnAfterAKillAsIfNothingHadHappened) {
  const std::string options =
      " --param x=0.5,0,1 --games 8 --confirm 4 --jobs 1 --no-isolation --out run" + kCalm;
  const std::string command = "referee tune " + player_that_after(5, "kill -9 $PPID") + options;
  EXPECT_EQ(sh(command + "; exit $?").status, 137);
  EXPECT_EQ(json_of("referee report run")["verdict"], "unfinished");
  const nlohmann::json resumed = json_of("referee resume run");
  EXPECT_EQ(resumed["complete"], true);
  output_of("rm -r run");
  EXPECT_EQ(json_of(command), resumed);
}

TEST_F(Tune, ClaimsNoGainForNumbersThatDoNothing) {
  const nlohmann::json report = json_of(
      "referee tune 'sparring rusher' --param x=0.5,0,1 --games 10 --confirm 10 --jobs 1 "
      "--seed 1 --seed-players --time/move 60s --startup 60s");
  EXPECT_EQ(report["verdict"], "unclear");
}

TEST_F(Tune, DoesNotPraiseTheStartingValuesOfAPlayerThatAlwaysFails) {
  EXPECT_THAT(output_of("referee tune 'sh bot.sh {x}' --param x=1,0,2 --games 2" + kCalm),
              HasSubstr("The player fails"));
}

TEST_F(Tune, ACastlePlayerGetsItsNumbers) {
  const nlohmann::json report = json_of(
      "referee tune --castle '[ $x -le 2 ] && exec play670; read -r room; echo \"<stop/><stop/>\"' "
      "--param x=3,0,9 --size 1x2x2 --games 24 --confirm 12 --jobs 2 --seed 1 --seed-players "
      "--time/move 60s --out run");
  EXPECT_LE(report["values"]["x"], 2);
  EXPECT_EQ(report["verdict"], "better");
  EXPECT_EQ(json_of("referee verify run")["verified"], 36);
}

TEST_F(Tune, AVersion1TuningGoesOnFromWhereItWas) {
  std::filesystem::copy(source_path("tests/referee/runs/tuning-version-1"), scratch / "run");
  EXPECT_EQ(json_of("referee report run")["values"], nlohmann::json({{"n", 5}, {"x", 0.228}}));
  EXPECT_EQ(json_of("referee resume run")["confirmation"]["games"], 2);
  EXPECT_EQ(sh("referee verify run").status, 0);
  output_of("sed -i '/^      \"version\"/s/1/2/' run/run.json");
  EXPECT_THAT(refusal_of("referee report run"), HasSubstr("reads up to version 1"));
}

TEST_F(Tune, WrongCallsNameTheirCauseAndLeaveNothing) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"bot", "--param is required"},
      {"bot --param x=1,2", "is not NAME=START,MIN,MAX"},
      {"bot --param x=1,2,3", "START from MIN to MAX"},
      {"bot --param x=1,1,1", "MIN below MAX"},
      {"bot --param 'a b=1,0,2'", "a name of letters"},
      {"bot --param x=1,0,2 --param x=1,0,3", "two numbers are named x"},
      {"'bot {dept}' --param depth=1,0,2", "has {dept}, which no --param names"},
      {"builtin:greedy --param x=1,0,2", "reads no environment"},
      {"bot --param x=1,0,2 --games 3", "must be even"},
      {"bot --param x=1,0,2 --size 1x2x2", "requires --castle"},
      {"./absent --param x=1,0,2 --out run", "cannot start"}};
  for (const auto& [arguments, cause] : cases) {
    EXPECT_THAT(refusal_of("referee tune " + arguments), HasSubstr(cause));
  }
  EXPECT_EQ(output_of("ls"), "bot.sh\n");
}

}  // namespace
}  // namespace test

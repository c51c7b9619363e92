// What every game must do through the shared commands. A new game adds one row at the end.
#include "tests/referee/runs/lab.h"

namespace test {
namespace {

struct GameCase {
  std::string name;
  std::string referee;
  // Each of these two is followed by the first player. The others are in the options.
  std::string play;
  std::string run;
  std::string player;   // A program.
  std::string options;  // For short games.
  std::string steps;    // The key of a replay's moves.
  std::string length;   // A key of a game's summary whose value is a number.
};

void PrintTo(const GameCase& game, std::ostream* out) {  // NOLINT(readability-identifier-naming)
  *out << game.name;
}

struct EveryGame : Lab, testing::WithParamInterface<GameCase> {
  static std::string referee(const std::string& arguments) {
    return GetParam().referee + " " + arguments;
  }

  static std::string playing(const std::string& subcommand, const std::string& player) {
    return referee(subcommand + " " + shell_word(player) + " " + GetParam().options +
                   " --seed 7 --seed-players --time/move 60s --startup 60s");
  }

  static std::string run_of(const std::string& player) {
    return playing(GetParam().run, player) + " --games 4 --jobs 2 --out run";
  }

  void play_one() const {
    const std::string player = "tee -p heard | " + GetParam().player;
    output_of(playing(GetParam().play, player) + " --replay game.json");
  }

  // By number.
  std::map<int, nlohmann::json> journal() const {
    std::map<int, nlohmann::json> games;
    std::istringstream lines(read_file(scratch / "run/games.jsonl"));
    for (std::string line; std::getline(lines, line);) {
      const nlohmann::json replay = nlohmann::json::parse(line);
      games[replay["run"]["game"]] = replay;
    }
    return games;
  }
};

TEST_P(EveryGame, RecordsAGameThatVerifiesUntilItIsAltered) {
  play_one();
  nlohmann::json replay = nlohmann::json::parse(read_file(scratch / "game.json"));
  EXPECT_EQ(replay["game"], GetParam().name);
  EXPECT_EQ(json_of(referee("verify game.json"))["verified"], 1);

  nlohmann::json& steps = replay[GetParam().steps];
  ASSERT_FALSE(steps.empty());
  steps.push_back(steps.back());
  write_file(scratch / "game.json", replay.dump());
  EXPECT_EQ(sh(referee("verify game.json")).status, 1);
}

TEST_P(EveryGame, ShowsAGameAndWhatASeatWasSent) {
  play_one();
  EXPECT_NE(read_file(scratch / "heard"), "");
  EXPECT_EQ(output_of(referee("transcript game.json --seat 1")), read_file(scratch / "heard"));
  EXPECT_THAT(refusal_of(referee("transcript game.json --seat 9")), HasSubstr("seat"));
  EXPECT_NE(output_of(referee("view game.json --text --ply 0")),
            output_of(referee("view game.json --text")));
  EXPECT_EQ(output_of(referee("view game.json --no-open")), "game.html\n");
  const std::string page = read_file(scratch / "game.html");
  EXPECT_THAT(page, HasSubstr("seed 7"));
  EXPECT_THAT(page, HasSubstr("/stage.js\": \"data:"));
}

TEST_P(EveryGame, ReportsResumesAndShowsARun) {
  const nlohmann::json report = json_of(run_of(GetParam().player));
  EXPECT_EQ(report["games"], 4);
  EXPECT_EQ(json_of(referee("report run")), report);
  std::map<int, nlohmann::json> whole = journal();

  output_of("sed -i 2,4d run/games.jsonl");
  EXPECT_EQ(json_of(referee("report run"))["games"], 1);
  EXPECT_EQ(json_of(referee("resume run"))["games"], 4);
  for (auto& [number, replay] : journal()) {
    EXPECT_EQ(replay["run"]["summary"].at("digest"), whole[number]["run"]["summary"]["digest"]);
  }
  EXPECT_EQ(json_of(referee("verify run"))["verified"], 4);
  EXPECT_EQ(output_of(referee("view run --no-open")), "run/index.html\n");
  EXPECT_THAT(read_file(scratch / "run/index.html"), HasSubstr("data-games=\"1 2 3 4\""));
}

TEST_P(EveryGame, FindsASummaryThatItsReplayDoesNotBearOut) {
  output_of(run_of(GetParam().player));
  nlohmann::json replay = journal().at(1);
  nlohmann::json& length = replay["run"]["summary"].at(GetParam().length);
  length = length.get<int>() + 1;
  write_file(scratch / "run/games.jsonl", replay.dump() + '\n');
  const ShellResult result = sh(referee("verify run"));
  EXPECT_EQ(result.status, 1);
  EXPECT_THAT(result.out, HasSubstr(GetParam().length + " differs from the replay"));
}

TEST_P(EveryGame, RecordsNoGameOfAPlayerThatCannotStart) {
  EXPECT_THAT(refusal_of(run_of("exit 3 #")), HasSubstr("cannot start"));
  EXPECT_FALSE(exists(scratch / "run"));
}

const std::string kTakesOne = "while read -r stones; do echo 1; done";

INSTANTIATE_TEST_SUITE_P(Games, EveryGame,
                         testing::Values(GameCase{"luzhanqi", "referee", "play", "match",
                                                  "sparring random", "builtin:random --max-quiet 6",
                                                  "moves", "plies"},
                                         GameCase{"castle", "referee", "castle", "castle",
                                                  "play670", "--size 1x3x3", "turns", "rounds"},
                                         GameCase{"nim", "nim-referee", "nim", "nim", kTakesOne,
                                                  shell_word(kTakesOne), "moves", "plies"}),
                         [](const auto& row) { return row.param.name; });

}  // namespace
}  // namespace test

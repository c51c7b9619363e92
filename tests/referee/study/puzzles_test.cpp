// Making puzzles, keeping them, and scoring players on them.
#include "player/luzhanqi/analyst.h"
#include "tests/referee/study/desk.h"

namespace test {
namespace {

struct Puzzles : Desk {
  nlohmann::json make_from(const std::string& player, const std::string& options = "") const {
    output_of("referee play " + player + " builtin:greedy --replay game.json" + kMustAttack);
    return json_of("referee puzzles make game.json --nodes 100 " + options);
  }

  int score(const std::string& arguments) const {
    return sh("referee puzzles score " + arguments).status;
  }

  void copy_sample() const {
    write_file(scratch / "puzzles.json",
               read_file(source_path("tests/referee/study/puzzles-v1.json")));
  }
};

TEST_F(Puzzles, ABlunderFailsUntilItIsFixed) {
  EXPECT_EQ(make_from(kDawdler)["mistakes"], 1);
  const nlohmann::json puzzle = replay("puzzles.json")["puzzles"].at(0);
  EXPECT_EQ(puzzle["played"], "C3 C4");
  EXPECT_THAT(puzzle["accepted"], testing::Each(testing::AnyOf("A6 A7", "C6 C7", "E6 E7")));
  EXPECT_EQ(score(kDawdler), 1);
  EXPECT_EQ(score(answering("(A5 B5)")), 1);
  EXPECT_EQ(score(answering("forfeit")), 1);
  for (const std::string move : puzzle["accepted"])
    EXPECT_EQ(score(answering("(" + move + ")")), 0);
  EXPECT_THAT(refusal_of("referee puzzles score 'env -u PLAY4500_SETUP sparring random'"),
              HasSubstr("To opt in"));
  EXPECT_THAT(refusal_of("referee puzzles score ./missing"), HasSubstr("cannot start"));
}

TEST_F(Puzzles, TheBareCommandNamesItsTwoUses) {
  EXPECT_THAT(refusal_of("referee puzzles"),
              testing::AllOf(HasSubstr("puzzles make"), HasSubstr("puzzles score")));
}

TEST_F(Puzzles, AGivenBlunderIsNobodys) {
  make_from(kDawdler);
  nlohmann::json game = replay("game.json");
  game["given_plies"] = 1;
  write_file(scratch / "game.json", game.dump());
  EXPECT_EQ(json_of("referee puzzles make game.json --nodes 100")["mistakes"], 0);
  EXPECT_THAT(output_of("referee view game.json --text --analyse --nodes 100"),
              HasSubstr("None is clear"));
}

TEST_F(Puzzles, MovesAreComparedInTheSameImaginedArmiesHoweverManyTheyAre) {
  using namespace luzhanqi;
  const Analyst analyst(Seat::First, std::get<luzhanqi::Setup>(parse_setup(table::kSetupText)));
  const Move move = *parse_move("A6 A7");
  EXPECT_EQ(analyst.losses_against(move, std::vector(90, move), 1, 1), std::vector(90, 0.0F));
}

TEST_F(Puzzles, AForfeitPassesWithAnyAnswerThatBreaksNoRule) {
  const std::string illegal = answering("(A1 A3)");
  EXPECT_EQ(make_from(illegal)["forfeits"], 1);
  EXPECT_EQ(make_from("'echo hello #'")["total"], 2);
  EXPECT_EQ(score(kDawdler), 0);
  const ShellResult result = sh("referee puzzles score --json " + illegal);
  EXPECT_EQ(result.status, 1);
  const nlohmann::json scores = nlohmann::json::parse(result.out);
  EXPECT_EQ(scores["puzzles"][0]["reason"], "illegal-move");
  EXPECT_EQ(scores["puzzles"][1]["solved"], true);
}

TEST_F(Puzzles, TheCastlesAreItsForfeitsAndIgnoredMessages) {
  const std::string stuck =
      shell_word("while read -r line; do [ -n \"$line\" ] || echo '<drop></drop>'; done");
  output_of("referee castle builtin:dfs " + stuck +
            " --size 1x4x4 --seed 1 --time/move 60s --replay game.json");
  EXPECT_EQ(json_of("referee puzzles make game.json")["total"], 2);
  EXPECT_EQ(score(stuck), 1);
  EXPECT_EQ(score("play670"), 0);
  output_of("rm game.json");
  play_sample();
  EXPECT_THAT(refusal_of("referee puzzles make game.json"),
              HasSubstr("holds puzzles of \"castle\""));
}

TEST_F(Puzzles, StrayOutputAfterAChosenMoveFailsUntilItIsFixed) {
  const auto adding = [](const std::string& stray) {
    return shell_word(
        luzhanqi::table::script("echo \"${PLAY4500_SETUP:-$S}\"; echo \"${PLAY4500_MOVES:-(C3 C4)" +
                                stray + "}\"; read -r line; read -r line; echo '(C4 C3)'"));
  };
  for (const char* stray : {"(C4 C5)", " thinking"}) {
    output_of("rm -f puzzles.json; referee play " + adding(stray) +
              " builtin:random --replay game.json" + kCalm);
    EXPECT_EQ(json_of("referee puzzles make game.json --forfeits")["total"], 1);
    EXPECT_EQ(replay("puzzles.json")["puzzles"].at(0)["ply"], 3);
    EXPECT_EQ(score(adding(stray)), 1);
    EXPECT_EQ(score(adding("")), 0);
  }
}

TEST_F(Puzzles, StrayOutputAfterAChosenTurnFailsInTheCastle) {
  write_program(scratch / "chatty", R"sh(#!/bin/sh
left=$(wc -l < "${PLAY670_MOVES_FILE:-/dev/null}")
play670 | while read -r line; do
  echo "$line"
  [ $left != 0 ] || echo '<drop></drop>'
  left=$((left - 1))
done
)sh");
  output_of(
      "referee castle ./chatty --size 1x4x4 --seed 1 --max-rounds 2 --time/move 60s --replay "
      "game.json");
  EXPECT_EQ(json_of("referee puzzles make game.json")["total"], 1);
  EXPECT_EQ(score("./chatty"), 1);
  EXPECT_EQ(score("play670"), 0);
}

TEST_F(Puzzles, AddingKeepsAllThatTheFileHasAndRepeatsNothing) {
  copy_sample();
  nlohmann::json before = replay("puzzles.json");
  before["note"] = "ours";
  before["puzzles"][0]["note"] = "the bug in the bomb";
  write_file(scratch / "puzzles.json", "\xEF\xBB\xBF" + before.dump(1));
  EXPECT_EQ(make_from("'echo hello #'")["added"], 1);
  EXPECT_EQ(make_from("'echo hello #'")["added"], 0);
  nlohmann::json after = replay("puzzles.json");
  after["puzzles"].erase(after["puzzles"].size() - 1);
  EXPECT_EQ(after, before);
}

TEST_F(Puzzles, AnAcceptedMoveCountsHoweverItIsTyped) {
  copy_sample();
  nlohmann::json file = replay("puzzles.json");
  file["puzzles"][1]["accepted"].push_back("(c3-c4)");
  write_file(scratch / "puzzles.json", file.dump());
  EXPECT_EQ(score(kDawdler), 0);
}

TEST_F(Puzzles, AFileOfAnotherKindOrALaterVersionIsLeftAlone) {
  play_sample();
  for (const std::string& text : {read_file(scratch / "game.json"), std::string("{\"puzzles\": ["),
                                  std::string(R"({"game":"luzhanqi","version":2,"puzzles":[]})")}) {
    write_file(scratch / "puzzles.json", text);
    EXPECT_THAT(refusal_of("referee puzzles make game.json --forfeits"), HasSubstr("puzzles.json"));
    EXPECT_EQ(read_file(scratch / "puzzles.json"), text);
  }
}

TEST_F(Puzzles, AFileOfVersion1ScoresAndMarksHoldAPlayerToWhatItHasSolved) {
  copy_sample();
  EXPECT_THAT(refusal_of("referee puzzles score --marked " + kDawdler),
              HasSubstr("no marked puzzle"));
  const ShellResult result = sh("referee puzzles score --mark " + kDawdler);
  EXPECT_EQ(result.status, 1);
  EXPECT_THAT(result.out, HasSubstr("Solved: 1 of 2."));
  EXPECT_EQ(score("--marked " + kDawdler), 0);
  EXPECT_EQ(score("--marked " + answering("(A1 A3)")), 1);
}

}  // namespace
}  // namespace test

// `ask`, playing on, `export` and the report on losses, as a user runs them.
#include <algorithm>
#include <set>

#include "referee/study/run_order.h"
#include "tests/referee/study/desk.h"

namespace test {
namespace {

using Commands = Desk;

TEST_F(Commands, AskShowsAChoiceBesideThePlayedOneAndTellsOnlyWhatTheSeatKnew) {
  play_sample();
  const std::string spy = "echo \"$PLAY4500_MOVES\" >given; tee heard | sparring greedy";
  const std::string ask =
      "referee ask " + shell_word("f() { " + spy + " \"$@\"; }; f") + " game.json --ply 6";
  const nlohmann::json reply = json_of(ask);
  const nlohmann::json moves = replay("game.json")["moves"];
  const auto move = [&](int ply) { return moves[ply - 1][0].get<std::string>(); };
  EXPECT_EQ(reply["seat"], 2);
  EXPECT_EQ(reply["played"], move(6));
  EXPECT_THAT(rows_of("game.json")[5]["legal_moves"], testing::Contains(reply["move"]));
  EXPECT_EQ(read_file(scratch / "given"), "(" + move(2) + ")\n(" + move(4) + ")\n");
  const std::string heard = read_file(scratch / "heard");
  EXPECT_THAT(heard, HasSubstr(" 1 "));
  EXPECT_THAT(output_of("referee transcript game.json --seat 2"), testing::StartsWith(heard));
  EXPECT_THAT(output_of(ask), HasSubstr("answers " + reply["move"].get<std::string>()));
}

TEST_F(Commands, AskTellsAForfeitFromAPlayerThatHasNotOptedIn) {
  play_sample();
  const ShellResult forfeit =
      sh("referee ask " + answering("(A1 E12)") + " game.json --ply 1 --json");
  EXPECT_EQ(forfeit.status, 1);
  EXPECT_EQ(nlohmann::json::parse(forfeit.out)["reason"], "illegal-move");
  EXPECT_THAT(refusal_of("referee ask 'env -u PLAY4500_MOVES sparring random' game.json --ply 12"),
              HasSubstr("To opt in"));
  EXPECT_THAT(refusal_of("referee ask builtin:random game.json --ply 9999"),
              HasSubstr("plies, 1 to"));
}

TEST_F(Commands, TheExamplePlayerAndAPersonPlayOnFromAnyPly) {
  play_sample();
  const std::string example = shell_word(source_path("docs/example_player.py").string());
  const ShellResult result = shell("referee play " + example +
                                       " human --from game.json --ply 9 "
                                       "--startup 60s --time/move 60s --replay on.json",
                                   scratch.path(), "resign\n");
  EXPECT_THAT(result.out, HasSubstr("wins after 9 plies"));
  const nlohmann::json before = replay("game.json");
  const nlohmann::json after = replay("on.json");
  EXPECT_EQ(after["given_plies"], 8);
  EXPECT_EQ(after["options"]["max_quiet"], before["options"]["max_quiet"]);
  for (int i = 0; i < 8; ++i) EXPECT_EQ(after["moves"][i][0], before["moves"][i][0]);

  const auto rows = rows_of("on.json --analyse --nodes 1");
  EXPECT_TRUE(rows[7]["given"] && rows[7]["loss"].is_null());
  EXPECT_TRUE(!rows[8]["given"] && rows[8]["loss"].is_number());
  EXPECT_THAT(
      refusal_of("referee play builtin:random builtin:random --from on.json --replay on.json"),
      HasSubstr("would replace it"));
}

TEST_F(Commands, CastlePlayersTakeOverAGameAtAnyTurnAndFinishIt) {
  output_of("referee castle builtin:liar builtin:random --size 1x5x5 --seed 3 --replay game.json");
  const nlohmann::json turns = replay("game.json")["turns"];
  const int last = static_cast<int>(turns.size());
  for (const std::string players : {"play670 builtin:dfs", "builtin:stranger builtin:explorer"}) {
    for (const int ply : {1, last / 3, last / 2, last}) {
      const nlohmann::json result = json_of(
          "referee castle " + players +
          " --from game.json --time/move 60s --replay on.json --ply " + std::to_string(ply));
      EXPECT_NE(result["rescuer"], nullptr) << players << ' ' << ply;
      const nlohmann::json after = replay("on.json");
      EXPECT_EQ(after.value("given_turns", 0), ply - 1);
      for (int i = 0; i < ply - 1; ++i) EXPECT_EQ(after["turns"][i]["said"], turns[i]["said"]);
      for (const auto& turn : after["turns"]) EXPECT_FALSE(turn.contains("fault")) << turn;
    }
  }
  const std::string at_the_end = " game.json --ply " + std::to_string(last);
  EXPECT_EQ(json_of("referee ask play670" + at_the_end)["played"], turns.back()["said"]);
  EXPECT_THAT(refusal_of("referee ask 'env -u PLAY670_MOVES_FILE play670'" + at_the_end),
              HasSubstr("To opt in"));
  EXPECT_THAT(refusal_of("referee castle play670 --from" + at_the_end),
              HasSubstr("each of that game's seats"));
}

TEST_F(Commands, ACastleGameIsPlayedOnPastAPartnersTimeout) {
  output_of(
      "referee castle 'sleep 9' builtin:dfs --size 1x4x4 --seed 3 --startup 0s --time/move 1ms "
      "--replay game.json");
  output_of(
      "referee castle play670 play670 --from game.json --ply 3 --time/move 60s --replay on.json");
  EXPECT_EQ(json_of("referee verify on.json")["verified"], 1);
}

TEST_F(Commands, ExportGivesEachPlyInOrderWithWhatItsSeatsKnew) {
  output_of("referee match builtin:random builtin:greedy --games 4 --out run" + kCalm);
  output_of("tac run/games.jsonl >turned && mv turned run/games.jsonl");
  const auto rows = rows_of("run --jobs 3");
  auto row = rows.begin();
  for (const auto& [number, game] : games_in("run")) {
    for (std::size_t ply = 1; ply + 5 <= game.size(); ++ply, ++row) {
      ASSERT_NE(row, rows.end());
      EXPECT_EQ((*row)["game"], number);
      EXPECT_EQ((*row)["ply"], ply);
      EXPECT_EQ((*row)["move"], game[4 + ply]);
      const nlohmann::json& theirs = (*row)["opponent_knowledge"]["own"];
      EXPECT_EQ((*row)["knowledge"]["enemy"].size(), theirs.size());
      for (const auto& [square, ranks] : (*row)["knowledge"]["enemy"].items()) {
        const std::string turned =
            char('A' + 'E' - square[0]) + std::to_string(13 - std::stoi(square.substr(1)));
        EXPECT_THAT(ranks.get<std::string>(), HasSubstr(theirs.at(turned)));
      }
    }
  }
  EXPECT_EQ(row, rows.end());
  EXPECT_EQ(rows[0]["knowledge"]["enemy"]["A7"], "123456789");

  std::vector<arena::GameNumber> order;
  study::read_by_number(
      arena::Run(scratch / "run"), [&](auto game, const auto&) { order.push_back(game); }, 0);
  EXPECT_THAT(order, testing::ElementsAre(1, 2, 3, 4));
}

TEST_F(Commands, ExportKeepsAPlayersTextAsTextInBothGames) {
  for (const std::string play : {"play builtin:greedy --max-quiet 6", "castle --size 1x3x3"}) {
    output_of("rm -f game.json; referee " + play +
              " builtin:random --name '=1,\"2' --seed 1 --replay game.json");
    const std::string csv = output_of("referee export game.json --csv");
    EXPECT_THAT(csv, testing::StartsWith("source,game,ply,seat,player,given,"));
    EXPECT_THAT(csv, HasSubstr("\r\ngame.json,,1,1,\"'=1,\"\"2\",false,"));
    EXPECT_EQ(std::ranges::count(csv, '\n'), rows_of("game.json").size() + 1);
  }
  EXPECT_THAT(refusal_of("referee export game.json --analyse"), HasSubstr("no engine"));
}

TEST_F(Commands, AnalysisIsTheSameOnAnyNumberOfThreads) {
  output_of("referee play builtin:random builtin:random --seed 7 --max-quiet 2 --replay game.json");
  const auto rows = rows_of("game.json --analyse --nodes 20 --jobs 1");
  EXPECT_EQ(rows_of("game.json --analyse --nodes 20 --jobs 3"), rows);
  EXPECT_THAT(rows[0]["legal_moves"], testing::Contains(rows[0]["best"]));
}

TEST_F(Commands, AReportSaysWhereEachPlayerLoses) {
  output_of("referee match " + kDawdler + " builtin:greedy --name dawdler --games 4 --out run" +
            kMustAttack);
  const nlohmann::json report =
      json_of("referee report run --analyse --nodes 100 --games 2 --player dawdler");
  EXPECT_EQ(report["games"], 4);
  ASSERT_EQ(report["losses"].size(), 1);
  const nlohmann::json& losses = report["losses"][0];
  EXPECT_EQ(losses["defeats"]["games"], 4);
  EXPECT_EQ(losses["defeats"]["by_kind"][0]["name"], "quiet-limit");
  EXPECT_EQ(losses["defeats"]["by_kind"][0]["times"], 4);
  EXPECT_EQ(losses["win_chance"]["games"], 2);
  EXPECT_EQ(losses["win_chance"]["by_kind"][0]["name"], "missed attack");
  EXPECT_EQ(losses["win_chance"]["by_phase"][0]["name"], "opening");
  EXPECT_EQ(losses["win_chance"]["by_piece"][0]["name"], "captain");
  EXPECT_THAT(output_of("referee report run --losses"), HasSubstr("Where dawdler loses"));
  EXPECT_THAT(refusal_of("referee report run --player nobody"), HasSubstr("\"dawdler\""));
}

TEST_F(Commands, AReportCountsTheCastlesWastedTurns) {
  output_of("referee castle builtin:random --size 1x4x4 --seed 1 --games 3 --out run");
  std::set<std::pair<int, int>> seen;
  int returns = 0;
  for (const nlohmann::json& row : rows_of("run")) {
    if (row["room"].is_null()) continue;
    const bool is_new = seen.emplace(row["game"], row["room"]).second;
    returns += is_new ? 0 : 1;
  }
  const nlohmann::json worst =
      json_of("referee report run --losses")["losses"][0]["turns"]["by_kind"][0];
  EXPECT_EQ(worst["name"], "back to a known room");
  // The turn after each grasp of the frog is in the same room, and is no return.
  EXPECT_EQ(worst["times"], returns - 3);
}

}  // namespace
}  // namespace test

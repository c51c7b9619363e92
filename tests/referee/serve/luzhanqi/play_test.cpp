#include <gmock/gmock.h>

#include <thread>

#include "tests/referee/serve/luzhanqi/visitor.h"
#include "tests/support/shell.h"

namespace luzhanqi {
namespace {

namespace fs = std::filesystem;
using nlohmann::json;
using testing::HasSubstr;

class PlayingInABrowser : public testing::Test {
 protected:
  [[nodiscard]] test::Served serve(const std::string& opponent = "builtin:rusher") const {
    return test::Served(folder_.path(), {"--opponent", opponent, "--seed", "1", "--time/move",
                                         "60s", "--startup", "60s"});
  }

  // The only one, which must verify.
  [[nodiscard]] json saved_game() const {
    EXPECT_EQ(std::distance(fs::directory_iterator(folder_.path()), {}), 1);
    const fs::path file = fs::directory_iterator(folder_.path())->path();
    EXPECT_EQ(test::shell("referee verify " + test::shell_word(file.string())).status, 0);
    return json::parse(test::read_file(file));
  }

  void add_sample() const {
    copy_file(test::source_path("replays/samples/flag-rush.json"), folder_ / "sample.json");
  }

  static std::string sparring() { return test::program_path("sparring").string() + " rusher"; }

  test::ScratchFolder folder_;
};

TEST_F(PlayingInABrowser, AWholeGameUnderEitherRulesIsSavedAndShownOpenly) {
  const test::Served server = serve();
  for (const int seat : {1, 2}) {
    Visitor person(server, kNamedOpponent, seat, seat - 1);
    while (person.is_playing()) person.act("move", person.legal_move(person.plies()));
    const json replay = saved_game();
    EXPECT_EQ(replay["players"][seat - 1]["name"], "human");
    EXPECT_EQ(person.table()["rules"]["name"], seat == 1 ? "course" : "ccgc");
    EXPECT_THAT(person.table()["game"]["pieces"], testing::Each(testing::SizeIs(2)));
    const std::string name = person.table()["replay"];
    EXPECT_EQ(server.get("/game?path=" + name).status, 200);
    fs::remove(folder_ / name);
  }
}

TEST_F(PlayingInABrowser, EveryLevelReplies) {
  const test::Served server = serve();
  for (int level = 0; level < kNamedOpponent; ++level) {
    const Visitor person(server, level, 2);
    EXPECT_EQ(person.plies(), 1);
    EXPECT_EQ(person.table()["opponent"]["level"], level + 1);
  }
}

TEST_F(PlayingInABrowser, AnIllegalOrStaleMoveCostsNothing) {
  const test::Served server = serve();
  Visitor person(server, 0);
  const json before = person.table();
  EXPECT_THAT(person.act("move", {{"from", 1}, {"to", 6}}).body,
              HasSubstr("headquarters never moves"));
  EXPECT_EQ(person.act("move", {{"from", 60}, {"to", 6}}).status, 422);
  json stale = person.legal_move();
  stale["plies"] = 2;
  EXPECT_EQ(person.act("move", stale).status, 409);
  EXPECT_EQ(person.act("back").status, 409);
  EXPECT_EQ(person.table(), before);
}

TEST_F(PlayingInABrowser, AMoveIsTakenBackAgainstAProgramAndGuessesStay) {
  const test::Served server = serve(sparring());
  Visitor person(server, kNamedOpponent);
  person.act("move", person.legal_move());
  person.act("guess", {{"piece", 30}, {"rank", 2}});
  const json before = person.table();
  EXPECT_EQ(before["guesses"], json({{30, 2}}));
  person.act("move", person.legal_move());
  EXPECT_EQ(person.act("back").status, 200);
  EXPECT_EQ(person.table(), before);

  person.act("resign");
  const json replay = saved_game();
  EXPECT_EQ(replay["verdict"]["reason"], "resignation");
  EXPECT_EQ(replay["moves"].size(), 2);
  EXPECT_THAT(replay.dump(), testing::Not(HasSubstr("given")));
}

TEST_F(PlayingInABrowser, AProgramThatTakesNoOpeningKeepsItsGameAndIsNamed) {
  const test::Served server = serve("env -u PLAY4500_SETUP -u PLAY4500_MOVES " + sparring());
  Visitor person(server, kNamedOpponent);
  person.act("move", person.legal_move());
  const test::Reply refusal = person.act("back");
  EXPECT_EQ(refusal.status, 409);
  EXPECT_THAT(refusal.body, HasSubstr("does not follow a given opening"));
  person.act("move", person.legal_move());
  EXPECT_EQ(person.plies(), 4);
}

TEST_F(PlayingInABrowser, ARequestOnlyPicksAmongTheOpponentsAndSetUpsAreJudged) {
  const test::Served server = serve();
  json choices{{"seat", 1}, {"rules", 0}, {"army", ranks_of(army_number(1))}};
  for (const json& opponent : {json("touch ran"), json(6), json(-1)}) {
    choices["opponent"] = opponent;
    EXPECT_EQ(server.post("/play/start", choices).status, 422);
  }
  choices["opponent"] = 0;
  choices["army"][24] = index_of(Rank::Flag);
  EXPECT_THAT(server.post("/play/start", choices).body, HasSubstr("the flag is on E6"));
  EXPECT_THAT(server.post("/play/jql", {{"bytes", "notes"}}).body,
              HasSubstr("as a .jql file does"));
  EXPECT_THAT(
      test::shell("referee serve --no-open --port 0 --opponent ./absent", folder_.path()).err,
      HasSubstr("absent"));
}

TEST_F(PlayingInABrowser, CtrlCEndsAThinkingProgramAndSavesTheGame) {
  const test::ScratchFolder programs;
  test::write_program(programs / "slow", "#!/bin/sh\necho $$ >id\necho '" +
                                             to_string(placements_of(army_number(2))) +
                                             "'\nexec sleep 900\n");
  test::Served server(folder_.path(), {"--opponent", programs / "slow", "--no-isolation",
                                       "--time/move", "900s", "--startup", "60s"});
  const Visitor person(server, kNamedOpponent);
  EXPECT_EQ(person.send("move", person.legal_move()).json()["phase"], "theirs");
  const pid_t program = std::stoi(test::read_file(programs / "id"));
  EXPECT_EQ(server.interrupt(), 130);
  EXPECT_NE(kill(program, 0), 0);
  const json replay = saved_game();
  EXPECT_EQ(replay["verdict"]["reason"], "interrupted");
  EXPECT_EQ(replay["moves"].size(), 1);
}

TEST_F(PlayingInABrowser, TheGameLeftAloneLongestMakesRoomAndIsSaved) {
  const test::Served server = serve();
  Visitor first(server, 0);
  first.act("move", first.legal_move());
  for (int others = 0; others < 16; ++others) {
    EXPECT_TRUE(is_empty(folder_.path()));
    std::ignore = Visitor(server, 0);
  }
  EXPECT_EQ(first.get("/play/state").status, 404);
  EXPECT_EQ(saved_game()["moves"].size(), 2);
}

TEST_F(PlayingInABrowser, FinishedGamesPushOutNoGameThatIsBeingPlayed) {
  const test::Served server = serve();
  const Visitor first(server, 0);
  for (int others = 0; others < 16; ++others) Visitor(server, 0).act("resign");
  EXPECT_EQ(first.get("/play/state").json()["phase"], "yours");
}

TEST_F(PlayingInABrowser, AnyPositionOfAServedGameIsPlayedOn) {
  add_sample();
  const test::Served server = serve();
  EXPECT_EQ(server.post("/play/on?path=sample.json", {{"opponent", 0}, {"plies", 30}}).status, 422);
  Visitor person(server, "/play/on?path=sample.json", {{"opponent", 2}, {"plies", 7}});
  const json sample = json::parse(test::read_file(folder_ / "sample.json"));
  fs::remove(folder_ / "sample.json");
  EXPECT_EQ(person.table()["seat"], 2);
  EXPECT_FALSE(person.table()["can_take_back"]);
  person.act("move", person.legal_move());
  person.act("resign");
  const json replay = saved_game();
  EXPECT_EQ(replay["moves"].size(), 9);
  for (int ply = 0; ply < 7; ++ply) EXPECT_EQ(replay["moves"][ply][0], sample["moves"][ply][0]);
}

TEST_F(PlayingInABrowser, AnalysisDeepensToThatOfViewAndIsKept) {
  const test::Served server = serve();
  Visitor person(server, 1);
  person.act("move", person.legal_move());
  person.act("resign");
  const std::string name = person.table()["replay"];
  const std::string page =
      test::shell("referee view --analyse -o /dev/stdout " + name, folder_.path()).out;
  std::map<int, std::vector<int>> depths;
  for (const json& event : events_in(server.get("/play/analysis?path=" + name))) {
    for (const json& found : event["plies"]) {
      depths[found["ply"]].push_back(found["nodes"]);
      if (found["nodes"] == 2000) {
        EXPECT_TRUE(page.find(found["advice"].dump()) != std::string::npos);
      }
    }
  }
  EXPECT_THAT(depths, testing::SizeIs(3));
  EXPECT_THAT(depths, testing::Each(testing::Pair(testing::_, testing::ElementsAre(200, 2000))));
  const json again = events_in(server.get("/play/analysis?path=" + name)).front();
  EXPECT_EQ(again["left"], 0);
  EXPECT_EQ(again["plies"].size(), 3);
}

TEST_F(PlayingInABrowser, AnalysisStopsWhenNobodyListensAndAtCtrlC) {
  add_sample();
  test::Served server = serve();
  const auto threads = [&] {
    return std::distance(fs::directory_iterator("/proc/" + std::to_string(server.id()) + "/task"),
                         {});
  };
  const std::string request = server.request("GET /play/analysis?path=sample.json&ply=5");
  EXPECT_EQ(server.get("/play/opponents").status, 200);
  const auto at_rest = threads();
  EXPECT_THAT(test::read_until(server.send(request), "\"advice\""), HasSubstr("200 OK"));
  while (threads() > at_rest) std::this_thread::sleep_for(std::chrono::milliseconds(20));

  // Had it gone on, its deepest advice would be kept by now.
  const auto link = server.send(request);
  const auto is_unfinished = testing::Not(HasSubstr("\"nodes\":128000,\"ply\""));
  EXPECT_THAT(test::read_until(link, "\"advice\""), is_unfinished);
  EXPECT_EQ(server.interrupt(), 130);
  EXPECT_THAT(test::read_until(link), is_unfinished);
}

}  // namespace
}  // namespace luzhanqi

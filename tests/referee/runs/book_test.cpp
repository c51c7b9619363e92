// --setups: books of set-ups in matches, tournaments and single games.
#include <set>

#include "tests/referee/runs/lab.h"

namespace test {
namespace {

using testing::AllOf;
using testing::ElementsAre;

struct Books : Lab {
  static std::string setup_of(int seed, const std::string& options = "--go 2 --time/move 1s") {
    return shell("PLAY4500_SEED=" + std::to_string(seed) + " sparring random " + options +
                 " </dev/null | head -n 1")
        .out;
  }

  void SetUp() override {
    write_file(scratch / "book.txt", "wall = " + setup_of(1) + setup_of(2) + setup_of(3));
  }

  static inline const std::string kMatch =
      "referee match 'sparring rusher' builtin:random --setups book.txt --games 12" + kCalm;
};

TEST_F(Books, BothPlayersHaveEachSetupInEachSeat) {
  const nlohmann::json report = json_of(kMatch + "--out run");
  const std::map<int, nlohmann::json> games = games_in("run");
  std::array<std::multiset<std::string>, 2> by_seat;
  for (int game = 1; game <= 12; game += 2) {
    for (const int seat : {0, 1}) {
      EXPECT_EQ(games.at(game)[3 + seat], games.at(game + 1)[3 + seat]);
      by_seat[seat].insert(games.at(game)[3 + seat]);
    }
  }
  for (const nlohmann::json& entry : report["settings"]["setups"]) {
    for (const auto& setups : by_seat) EXPECT_EQ(setups.count(entry["setup"]), 2);
  }
  int wins = 0;
  for (const nlohmann::json& result : report["setups"]) {
    EXPECT_EQ(result["games"], 8);
    wins += result["players"][0]["wins"].get<int>();
  }
  EXPECT_EQ(wins, report["wins"]);
  EXPECT_THAT(output_of("referee report run"), AllOf(HasSubstr("wall"), HasSubstr("book.txt:3")));
  EXPECT_THAT(output_of("cat $(referee view run --no-open)"), HasSubstr("book.txt:3"));
}

TEST_F(Books, TheRunKeepsItsBookThroughShardsAndResuming) {
  const nlohmann::json whole = json_of(kMatch + "--out run");
  output_of(kMatch + "--shard 1/2 --out a; " + kMatch + "--shard 2/2 --out b");
  output_of("sed -i 1d book.txt; " + kMatch + "--shard 2/2 --out other; rm book.txt");
  EXPECT_THAT(refusal_of("referee merge a other --out mixed"), HasSubstr("setups"));
  output_of("sed -i 2,4d a/games.jsonl; referee resume a");
  EXPECT_EQ(json_of("referee merge a b --out merged")["setups"], whole["setups"]);
  EXPECT_EQ(games_in("merged"), games_in("run"));
  EXPECT_EQ(sh("referee verify merged").status, 0);
  EXPECT_THAT(sh("cp other/games.jsonl b; referee verify b").out, HasSubstr("another run's game"));
}

TEST_F(Books, PlayersThatNeverVaryGiveOnlyTheBooksGamesAsEvidence) {
  const nlohmann::json report = json_of(
      "referee match 'PLAY4500_SEED=1 sparring rusher' 'PLAY4500_SEED=2 sparring rusher' "
      "--setups book.txt --games 24" +
      kCalm);
  EXPECT_EQ(report["evidence_games"], 18);
}

TEST_F(Books, AFolderHoldsTextAsPeopleSaveItInAnyDialectAndJqlFiles) {
  std::string spread = setup_of(1);
  spread.insert(spread.find(") (") + 1, " # The corner\r\n\t");
  create_directories(scratch / "set/more");
  write_file(scratch / "set/a.TXT", "\xEF\xBB\xBF# Mine\r\n\r\nwall =\r\n" + spread +
                                        "ARRAY abccddeeffggghhhiiijjkklj\r\n");
  write_file(
      scratch / "set/more/b.jql",
      std::string("QQGame JQL File\0\x57\x04\0\0"
                  "\5\6\7\7\10\10\0\11\0\11\12\12\0\13\13\13\0\14\0\14\14\15\15\15\4\4\2\3\3\3",
                  50));
  write_file(scratch / "set/._b.jql", "litter");
  const nlohmann::json report = json_of(
      "referee tournament builtin:random builtin:greedy builtin:rusher --setups set --games 6" +
      kCalm);
  std::vector<std::string> names;
  for (const nlohmann::json& result : report["setups"]) {
    names.push_back(result["name"]);
    EXPECT_EQ(result["games"], 12);
  }
  EXPECT_THAT(names, ElementsAre("wall", "a.TXT:6", "more/b.jql"));
  EXPECT_EQ(report["settings"]["setups"][0]["setup"].get<std::string>() + '\n', setup_of(1));
}

TEST_F(Books, OneGameAndATuningTakeABookToo) {
  write_file(scratch / "one.txt", setup_of(4));
  output_of("referee play builtin:random builtin:random --setups one.txt --replay game.json" +
            kCalm);
  output_of(
      "referee tune 'sparring random' --param x=0,0,1 --games 2 --confirm 2 --setups one.txt "
      "--out run" +
      kCalm);
  const nlohmann::json replay = nlohmann::json::parse(read_file(scratch / "game.json"));
  EXPECT_EQ(replay["players"][1]["setup"].get<std::string>() + '\n', setup_of(4));
  EXPECT_EQ(games_in("run").at(1)[3], replay["players"][0]["setup"]);
}

TEST_F(Books, APlayerThatIgnoresItsSetupIsRefusedOrLeftOut) {
  const std::string players =
      "builtin:random 'env -u PLAY4500_SETUP sparring random' --setups book.txt --games 2" + kCalm;
  EXPECT_THAT(refusal_of("referee match " + players + "--out run"), HasSubstr("PLAY4500_SETUP"));
  EXPECT_FALSE(exists(scratch / "run"));
  EXPECT_EQ(json_of("referee tournament builtin:greedy --skip-broken " + players)["skipped"].size(),
            1);
}

TEST_F(Books, AFaultyBookIsRefusedWithItsPlaceAndCause) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"# nothing\n", "holds no set-up"},
      {setup_of(1) + "\n((A1 3) (B1 F))\n", "book.txt, line 3, is no set-up"},
      {setup_of(1).substr(0, 40), "line 1, is no set-up: the set-up is not complete"},
      {std::string("(\0(\0", 4), "neither UTF-8"}};
  for (const auto& [text, cause] : cases) {
    write_file(scratch / "book.txt", text);
    EXPECT_THAT(refusal_of(kMatch), HasSubstr(cause));
  }
  EXPECT_THAT(refusal_of("rm book.txt; " + kMatch), HasSubstr("book.txt"));
}

}  // namespace
}  // namespace test

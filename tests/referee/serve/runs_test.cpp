// The home page's list, and runs as they grow.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <fstream>

#include "tests/referee/serve/served.h"
#include "tests/support/shell.h"

namespace serve {
namespace {

using nlohmann::json;
using testing::HasSubstr;
using testing::Not;

class ServedRuns : public testing::Test {
 protected:
  ServedRuns() {
    run("referee match builtin:rusher builtin:random --games 4 --max-quiet 1 --seed 1 --out "
        "a/match");
  }

  void run(const std::string& command) const {
    const test::ShellResult result = test::shell(command, folder_);
    ASSERT_EQ(result.status, 0) << command << '\n' << result.err;
  }
  [[nodiscard]] json label(const std::string& path) const {
    return server_.get("/home/label?path=" + path).json();
  }
  // What a page that has had `before` is told next.
  [[nodiscard]] json news(const json& before = {{"version", ""}, {"listed", 0}}) const {
    return server_
        .get("/run/news?path=a/match&version=" + before["version"].get<std::string>() +
             "&listed=" + before["listed"].dump())
        .json();
  }
  [[nodiscard]] std::vector<std::string> listed() const {
    const json home = server_.get("/home/news").json();
    std::vector<std::string> paths;
    for (const json& item : home["items"]) paths.push_back(item["path"]);
    return paths;
  }

  test::ScratchFolder scratch_;
  std::filesystem::path folder_ = [this] {
    create_directory(scratch_ / "served");
    return scratch_ / "served";
  }();
  test::Served server_{folder_};
};

TEST_F(ServedRuns, AreListedWithReplaysAndDamageCostsOnlyItsOwnEntry) {
  run("referee castle builtin:dfs --size 1x2x2 --games 2 --out castles && "
      "referee castle builtin:dfs --size 1x2x2 --replay one.json --save-castle map.json && "
      "head -c 200 one.json >cut.json && echo '{}' >package.json && "
      "cp -r a/match broken && echo nonsense >broken/run.json");
  EXPECT_THAT(listed(), testing::UnorderedElementsAre("a/match", "castles", "one.json", "map.json",
                                                      "cut.json", "broken"));
  EXPECT_THAT(label("a/match")["title"].dump(), HasSubstr("rusher"));
  EXPECT_THAT(label("castles")["result"].dump(), HasSubstr("rescued"));
  EXPECT_THAT(label("one.json")["title"].dump(), HasSubstr("dfs"));
  EXPECT_EQ(label("map.json"), (json{{"other", true}}));
  EXPECT_THAT(label("cut.json").value("error", ""), HasSubstr("cut.json"));
  EXPECT_THAT(label("broken").value("error", ""), HasSubstr("run.json"));
  EXPECT_EQ(server_.get("/run?path=broken").status, 422);
  EXPECT_EQ(server_.get("/run?path=one.json").status, 404);
  EXPECT_EQ(server_.get("/game?path=castles&game=2").status, 200);

  run("sed -i '2s/^{/{{/' a/match/games.jsonl");
  EXPECT_EQ(news()["games"], 3);
  EXPECT_THAT(news()["warnings"].dump(), HasSubstr("damaged"));
}

TEST_F(ServedRuns, ShowNothingThatALinkLeadsToOutsideTheFolder) {
  run("cp -r a/match ../outside && ln -s ../outside link && ln -s . loop && "
      "head -1 ../outside/games.jsonl >../secret.json && ln -s ../secret.json game.json && "
      "mkdir half && cp ../outside/run.json half && ln -s ../../outside/games.jsonl half && "
      "mkfifo pipe.json");
  EXPECT_THAT(listed(), testing::ElementsAre("a/match"));
  for (const std::string route : {"/run?path=", "/run/news?path=", "/home/label?path="}) {
    for (const char* path : {"link", "half", "game.json", "../outside", "a/../../outside"}) {
      const test::Reply reply = server_.get(route + path);
      EXPECT_EQ(reply.status, 404) << route << path;
      EXPECT_THAT(reply.body, Not(HasSubstr("rusher")));
    }
  }
}

TEST_F(ServedRuns, SendOnlyWhatIsNewUnlessTheJournalIsAnother) {
  const std::filesystem::path journal = folder_ / "a/match/games.jsonl";
  const std::string whole = test::read_file(journal);
  const std::size_t torn = whole.find('\n') + 50;
  test::write_file(journal, whole.substr(0, torn));
  const json first = news();
  EXPECT_EQ(first["games"], 1);
  EXPECT_EQ(news(first), nullptr);

  std::ofstream(journal, std::ios::app) << whole.substr(torn);
  const json second = news(first);
  EXPECT_EQ(second["edition"], first["edition"]);
  EXPECT_EQ(second["games"], 4);
  EXPECT_EQ(second["rows"][0].size(), 3U * 3);

  run("sed -i 1d a/match/games.jsonl");
  EXPECT_NE(news(second)["edition"], second["edition"]);
  EXPECT_EQ(news()["games"], 3);
}

}  // namespace
}  // namespace serve

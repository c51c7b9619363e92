#include <gmock/gmock.h>
#include <gtest/gtest.h>
#include <sys/stat.h>

#include <iomanip>
#include <sstream>

#include "tests/referee/serve/served.h"
#include "tests/support/shell.h"

namespace serve {
namespace {

namespace fs = std::filesystem;
using testing::HasSubstr;
using testing::Not;

class Serving : public testing::Test {
 protected:
  static fs::path with_replay(const fs::path& folder) {
    create_directories(folder);
    copy_file(test::source_path("replays/samples/flag-rush.json"), folder / "game.json");
    return folder;
  }

  [[nodiscard]] int status_of(const std::string& path) const {
    return server_.get("/game?path=" + path).status;
  }

  test::ScratchFolder scratch_;
  fs::path folder_ = with_replay(scratch_ / "served");
  test::Served server_{folder_};
};

TEST_F(Serving, PrintsItsAddressAndListensOnLoopbackAlone) {
  EXPECT_EQ(server_.first_line(), "http://" + server_.host() + "/\n");
  std::ostringstream port;
  port << ':' << std::uppercase << std::hex << std::setw(4) << std::setfill('0') << server_.port();
  const std::string sockets = test::shell("cat /proc/net/tcp").out;
  EXPECT_THAT(sockets, HasSubstr("0100007F" + port.str() + " 00000000:0000 0A"));
  EXPECT_THAT(sockets, Not(HasSubstr("00000000" + port.str())));
}

TEST_F(Serving, ShowsAReplayUnderAPolicyWithTheViewersModules) {
  const test::Reply page = server_.get("/game?path=game.json");
  EXPECT_EQ(page.status, 200);
  EXPECT_THAT(page.head,
              HasSubstr("Content-Security-Policy: default-src 'none'; script-src 'self'"));
  EXPECT_THAT(page.body, HasSubstr("rusher"));
  const std::size_t start = page.body.find("/viewer-");
  const std::string modules = page.body.substr(start, page.body.find('"', start) - start);
  EXPECT_EQ(server_.get(modules + "shell/dom.js", "Range: bytes=5-99999999\r\n").body,
            test::read_file(test::source_path("replays/viewer/shell/dom.js")));
}

TEST_F(Serving, ShowsAGameOfARunOfEitherKind) {
  ASSERT_EQ(
      test::shell("referee match builtin:random builtin:rusher --games 2 --out m", folder_).status,
      0);
  copy(test::source_path("tests/replays/samples/castle-run-v1"), folder_ / "c");
  EXPECT_EQ(status_of("m&game=2"), 200);
  EXPECT_EQ(status_of("c&game=1"), 200);
  EXPECT_EQ(status_of("m&game=two"), 400);
  EXPECT_EQ(status_of("m"), 400);
  EXPECT_EQ(status_of("game.json&game=1"), 400);
  EXPECT_EQ(status_of("m&game=3"), 404);
}

TEST_F(Serving, ADamagedFileCostsOnlyItsOwnPage) {
  test::write_file(folder_ / "bad.json", "{\"format\": </script>");
  const test::Reply page = server_.get("/game?path=bad.json", "Accept: text/html\r\n");
  EXPECT_EQ(page.status, 422);
  EXPECT_THAT(page.body, HasSubstr("bad.json"));
  EXPECT_EQ(status_of("game.json"), 200);
}

TEST_F(Serving, ServesNothingOutsideItsFolder) {
  const fs::path outside = with_replay(scratch_ / "served-not");
  create_symlink(outside / "game.json", folder_ / "link.json");
  create_directory_symlink(outside, folder_ / "door");
  create_symlink(folder_ / "game.json", folder_ / "inner.json");
  mkfifo((folder_ / "pipe.json").c_str(), S_IRWXU);
  const fs::path run = test::source_path("tests/replays/samples/castle-run-v1");
  create_directory(folder_ / "run");
  copy_file(run / "run.json", folder_ / "run/run.json");
  create_symlink(run / "games.jsonl", folder_ / "run/games.jsonl");

  for (const std::string& path : std::vector<std::string>{
           "../served-not/game.json", "%2e%2e%2fserved-not/game.json", outside / "game.json",
           "link.json", "door/game.json", "game.json%00.txt", "pipe.json", "run&game=1",
           "run/run.json&game=1"}) {
    EXPECT_EQ(status_of(path), 404) << path;
  }
  EXPECT_EQ(server_.get("/game.json").status, 404);
  EXPECT_EQ(status_of("inner.json"), 200);
}

TEST_F(Serving, RefusesAForeignHost) {
  const auto status_for = [&](const std::string& headers) {
    return server_.exchange("GET /game?path=game.json HTTP/1.1\r\n" + headers + "\r\n").status;
  };
  for (const std::string host : {"example.test", "localhost.example.test", "127.0.0.1:1.test",
                                 "localhost\r\nHost: example.test"}) {
    EXPECT_EQ(status_for("Host: " + host + "\r\n"), 403) << host;
  }
  EXPECT_EQ(status_for(""), 403);
  EXPECT_EQ(status_for("host: localhost:8000\r\n"), 200);
}

TEST_F(Serving, RefusesAnotherSitesPageButNotItsLinks) {
  const auto status_for = [&](const std::string& headers) {
    return server_.get("/game?path=game.json", headers + "\r\n").status;
  };
  for (const std::string origin : {"http://example.test", "null", "http://127.0.0.1:1"}) {
    EXPECT_EQ(status_for("Origin: " + origin), 403) << origin;
  }
  EXPECT_EQ(status_for("Origin: http://" + server_.host()), 200);
  EXPECT_EQ(status_for("Sec-Fetch-Site: cross-site\r\nSec-Fetch-Dest: image"), 403);
  EXPECT_EQ(status_for("Sec-Fetch-Site: cross-site\r\nSec-Fetch-Dest: document"), 200);
}

TEST_F(Serving, NeverTakesTheBodyOfARefusedRequestForAnother) {
  const std::string inner = server_.request("GET /game?path=game.json");
  const auto link = server_.send(server_.request(
      "POST /game",
      "Origin: http://example.test\r\nContent-Length: " + std::to_string(inner.size()) + "\r\n"));
  EXPECT_THAT(test::read_until(link, "}"), HasSubstr("403"));
  send(link.number(), inner.data(), inner.size(), MSG_NOSIGNAL);
  EXPECT_EQ(test::read_until(link), "");
}

TEST_F(Serving, RefusesWhatIsPastItsLimitsWithoutReadingIt) {
  const auto status_for = [&](const std::string& headers) {
    return server_.exchange(server_.request("POST /game", headers)).status;
  };
  const std::string typed = "Content-Type: application/json\r\n";
  EXPECT_EQ(status_for(typed + "Content-Length: 65537\r\n"), 413);
  EXPECT_EQ(status_for(typed + "Content-Length: 65536\r\n"), 405);
  EXPECT_EQ(status_for(typed + "Transfer-Encoding: chunked\r\n"), 411);
  EXPECT_EQ(status_for(typed + "Content-Encoding: gzip\r\nContent-Length: 9\r\n"), 411);
  EXPECT_EQ(status_for(typed), 411);
  EXPECT_EQ(status_for("Content-Type: text/plain\r\nContent-Length: 9\r\n"), 415);
  EXPECT_EQ(status_of(std::string(9000, 'a')), 414);
  std::string many;
  for (int i = 0; i < 64; ++i) many += "X-" + std::to_string(i) + ": 1\r\n";
  EXPECT_EQ(server_.get("/game?path=game.json", many).status, 413);
}

TEST_F(Serving, StopsReadingHeadersThatAreTooLargeTogether) {
  const auto answer_to = [&](int headers) {
    std::string all;
    for (int i = 0; i < headers; ++i) {
      all += "X-" + std::to_string(i) + ": " + std::string(8000, 'a') + "\r\n";
    }
    return test::read_until(server_.send(server_.request("GET /game?path=game.json", all)));
  };
  EXPECT_THAT(answer_to(17), Not(HasSubstr("200 OK")));
  EXPECT_THAT(answer_to(16), HasSubstr("200 OK"));
}

TEST_F(Serving, CtrlCDoesNotWaitForOpenConnections) {
  const auto unfinished = server_.send("GET /game?path=game.json HTTP/1.1\r\nHost: ");
  EXPECT_EQ(status_of("game.json"), 200);
  EXPECT_EQ(server_.interrupt(), 130);
  // A server that had waited would have answered that the request timed out.
  EXPECT_EQ(test::read_until(unfinished), "");
}

TEST_F(Serving, NamesAPortThatIsTakenAndAFolderThatIsMissing) {
  const auto taken =
      test::shell("referee serve --no-open --port " + std::to_string(server_.port()), folder_);
  EXPECT_EQ(taken.status, 2);
  EXPECT_THAT(taken.err,
              HasSubstr("cannot listen on " + server_.host() + ": Address already in use"));
  const auto missing = test::shell("referee serve nowhere --no-open --port 0", folder_);
  EXPECT_EQ(missing.status, 2);
  EXPECT_THAT(missing.err, HasSubstr("cannot serve nowhere: No such file"));
}

}  // namespace
}  // namespace serve

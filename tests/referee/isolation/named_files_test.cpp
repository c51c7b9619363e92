#include "referee/isolation/named_files.h"

#include <gmock/gmock.h>

#include "base/json.h"
#include "referee/isolation/manifest.h"
#include "tests/support/files.h"
#include "tests/support/paths.h"

namespace isolation {
namespace {

TEST(NamedFiles, AreFoundInQuotesOptionsAndClassPaths) {
  const test::ScratchFolder scratch;
  const std::string top = canonical(scratch.path());
  for (const char* name : {"my bot.py", "a.jar", "b.jar", "net"})
    test::write_file(scratch / name, "");
  create_symlink("net", scratch / "link");
  EXPECT_THAT(files_named_by("X=1 nothing-4500 '" + top + "/my bot.py' -cp " + top + "/a.jar:" +
                             top + "/b.jar;--net=" + top + "/link " + top + "/absent </dev/null"),
              testing::ElementsAre(top + "/my bot.py", top + "/a.jar", top + "/b.jar",
                                   top + "/link", top + "/net"));
}

TEST(NamedFiles, GetAPrefixThatSuitsTheirQuotes) {
  const Places places{{"/team", {Place::Kind::Copied}}, {"/rival", {Place::Kind::Hidden}}};
  EXPECT_EQ(
      with_prefix("/team/a '/team/b c' \"/team\" --x=/team/d /teams /rival x/team", places, "/m n"),
      "'/m n'/team/a '''/m n''/team/b c' \"\"'/m n'\"/team\" --x='/m n'/team/d /teams /rival "
      "x/team");
}

TEST(Places, TheSystemsAreToldFromThoseThatPeopleWorkIn) {
  for (const char* path :
       {"/usr/bin/env", "/usr/local/lib/x", "/lib64", "/etc/passwd", "/dev/null"}) {
    EXPECT_TRUE(is_of_system(path)) << path;
  }
  for (const char* path :
       {"/usr/src/app", "/usr/local/app", "/library", "/share/team", "/dev/shm/x", "/opt/bot"}) {
    EXPECT_FALSE(is_of_system(path)) << path;
  }
}

TEST(Manifest, OfVersionOneIsRead) {
  const Manifest manifest = read_manifest(test::source_path("tests/referee/isolation/version-1"));
  const std::string team = fs::current_path() / "team";
  EXPECT_EQ(manifest.players.at("team/play").program, team + "/play");
  EXPECT_EQ(manifest.places.at(team).kind, Place::Kind::Copied);
  EXPECT_EQ(manifest.used.at("/opt/book"), "cb555c89d7be649e");
}

TEST(Manifest, CannotHaveAnotherFolderRemovedAsItsCopies) {
  const test::ScratchFolder run;
  std::string text =
      test::read_file(test::source_path("tests/referee/isolation/version-1/snapshot.json"));
  text.replace(text.find("snapshot-a1B2c3"), 15, "snapshot-/../..");
  test::write_file(run / "snapshot.json", text);
  EXPECT_THROW(remove_copies(run.path()), base::FormatError);
}

}  // namespace
}  // namespace isolation

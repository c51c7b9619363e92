#include "referee/host/names.h"

#include <gtest/gtest.h>

#include "tests/support/files.h"

namespace host {
namespace {

using Names = std::vector<std::string>;

TEST(UniqueNames, AreShort) {
  EXPECT_EQ(unique_names({"builtin:engine,weights=a/b", "cs5500:java -jar /opt/x/play.jar"}),
            (Names{"engine,weights=a/b", "java -jar play.jar"}));
  EXPECT_EQ(
      unique_names({"builtin:engine,weights=/home/ada/old/net,nodes=1",
                    "builtin:engine,weights=/home/ada/new/net,nodes=1", "p --book=/x/y"}),
      (Names{"engine,weights=old/net,nodes=1", "engine,weights=new/net,nodes=1", "p --book=y"}));
}

TEST(UniqueNames, HaveJustEnoughFoldersToDiffer) {
  const test::ScratchFolder folder;
  Names players;
  for (const char* team : {"red team/bin", "blue/bin", "green"}) {
    create_directories(folder / team);
    players.push_back(folder / team / "play4500");
    test::write_program(players.back(), "");
  }
  EXPECT_EQ(unique_names(players),
            (Names{"red team/bin/play4500", "blue/bin/play4500", "green/play4500"}));
  EXPECT_EQ(unique_names({"python3 x/a/p.py", "python3 x/b/p.py"}),
            (Names{"python3 a/p.py", "python3 b/p.py"}));
}

TEST(UniqueNames, NumberCopiesAndGiveWayToChoices) {
  EXPECT_EQ(unique_names({"a", "a", "b"}, {"", "", "a"}), (Names{"a#2", "a#3", "a"}));
  EXPECT_THROW(std::ignore = unique_names({"a", "b"}, {"c", "c"}), std::invalid_argument);
}

}  // namespace
}  // namespace host

#include "base/files.h"

#include <gtest/gtest.h>
#include <sys/stat.h>

#include <future>
#include <set>

#include "base/destination.h"
#include "tests/support/files.h"

namespace base {
namespace {

namespace fs = std::filesystem;

constexpr OutputKind kAnyFile{"a file", [](const fs::path&) { return true; }};

TEST(Files, AreReplacedWholeAndLeaveNoDraft) {
  const test::ScratchFolder folder;
  const fs::path path = folder / "new" / "game.json";
  write_atomically(path, "old");
  create_hard_link(path, folder / "reader");
  write_atomically(path, "new");
  EXPECT_EQ(read_file(path), "new");
  EXPECT_EQ(read_file(folder / "reader"), "old");
  EXPECT_EQ(std::distance(fs::directory_iterator(folder / "new"), {}), 1);
}

TEST(Destination, WritesThroughALinkOrAPipeWithoutReplacingIt) {
  const test::ScratchFolder folder;
  test::write_file(folder / "target", "old");
  fs::create_symlink("target", folder / "link");
  EXPECT_EQ(Destination(folder / "link", kAnyFile).save("new"), folder / "link");
  EXPECT_EQ(read_file(folder / "target"), "new");

  ASSERT_EQ(mkfifo((folder / "pipe").c_str(), 0600), 0);
  auto received = std::async(std::launch::async, [&] { return read_file(folder / "pipe"); });
  std::ignore = Destination(folder / "pipe", kAnyFile).save("through");
  EXPECT_EQ(received.get(), "through");
}

TEST(Files, AreRefusedPastTheLimit) {
  const test::ScratchFolder folder;
  test::write_file(folder / "huge", "");
  resize_file(folder / "huge", kLargestFile + 1);
  EXPECT_THROW(std::ignore = read_file(folder / "huge"), std::system_error);
}

TEST(Destination, NeverOverwritesAnotherGameByDefault) {
  const test::ScratchFolder folder;
  const fs::path before = fs::current_path();
  current_path(folder.path());
  const Destination destination("game");
  const std::set paths{destination.save("1"), destination.save("2"), destination.save("3")};
  current_path(before);
  std::set<std::string> contents;
  for (const fs::path& path : paths) contents.insert(read_file(folder.path() / path));
  EXPECT_EQ(contents, (std::set<std::string>{"1", "2", "3"}));
}

TEST(Destination, IsRefusedBeforeTheGame) {
  const test::ScratchFolder folder;
  test::write_file(folder / "file", "");
  EXPECT_THROW(Destination(folder / "file" / "game.json", kAnyFile), std::system_error);
  fs::create_symlink("loop", folder / "loop");
  EXPECT_THROW(Destination(folder / "loop", kAnyFile), std::system_error);
  EXPECT_THROW(Destination(folder / std::string(300, 'x'), kAnyFile), std::system_error);
}

}  // namespace
}  // namespace base

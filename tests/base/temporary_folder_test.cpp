#include "base/temporary_folder.h"

#include <gmock/gmock.h>

#include <optional>
#include <system_error>

#include "tests/support/files.h"

namespace base {
namespace {

using std::filesystem::perms;

TEST(TemporaryFolder, IsNewAndPrivate) {
  const test::ScratchFolder parent;
  const TemporaryFolder one("work-", parent.path());
  const TemporaryFolder other("work-", parent.path());
  EXPECT_NE(one.path(), other.path());
  EXPECT_THAT(one.path().string(), testing::StartsWith((parent / "work-").string()));
  EXPECT_EQ(status(one.path()).permissions(), perms::owner_all);
}

TEST(TemporaryFolder, TakesItsContentsAlongButNotWhatTheyLinkTo) {
  const test::ScratchFolder parent;
  const test::ScratchFolder elsewhere;
  test::write_file(elsewhere / "precious", "x");
  {
    const TemporaryFolder folder("", parent.path());
    create_directory(folder / "locked");
    create_directory_symlink(elsewhere.path(), folder / "locked/link");
    permissions(folder / "locked", perms::none);
  }
  EXPECT_TRUE(is_empty(parent.path()));
  EXPECT_TRUE(exists(elsewhere / "precious"));
}

TEST(TemporaryFolder, StaysIfItIsKeptOrMoved) {
  const test::ScratchFolder parent;
  EXPECT_TRUE(exists(TemporaryFolder("", parent.path()).keep()));
  std::optional<TemporaryFolder> moved;
  moved.emplace(TemporaryFolder("", parent.path()));
  EXPECT_TRUE(exists(moved->path()));
}

TEST(TemporaryFolder, NamesAParentThatIsMissing) {
  const test::ScratchFolder parent;
  EXPECT_THAT([&] { const TemporaryFolder folder("", parent / "missing"); },
              testing::ThrowsMessage<std::system_error>(testing::HasSubstr("missing")));
}

}  // namespace
}  // namespace base

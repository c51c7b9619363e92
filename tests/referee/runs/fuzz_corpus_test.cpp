#include <gtest/gtest.h>

#include <map>

#include "tests/fuzz/targets.h"
#include "tests/support/files.h"
#include "tests/support/paths.h"

namespace fuzz {
namespace {

// A seed that its reader no longer accepts would leave the fuzzer at the door.
TEST(FuzzCorpus, SeedsAreAcceptedAndPastFindingsStayFixed) {
  const std::map<std::string, bool (*)(std::string_view)> targets{
      {"castle_messages", castle_messages},
      {"castle_replay", castle_replay},
      {"player_messages", player_messages},
      {"referee_lines", referee_lines},
      {"replay", replay},
      {"run_folder", run_folder}};
  for (const auto& file :
       std::filesystem::recursive_directory_iterator(test::source_path("tests/fuzz/corpus"))) {
    if (file.is_directory()) continue;
    SCOPED_TRACE(file.path());
    const bool accepted = targets.at(file.path().parent_path().filename())(test::read_file(file));
    EXPECT_TRUE(accepted || !file.path().filename().string().starts_with("seed-"));
  }
}

}  // namespace
}  // namespace fuzz

#include <gmock/gmock.h>
#include <sys/resource.h>

#include "tests/referee/arena/toy_run.h"

namespace arena {
namespace {

using testing::HasSubstr;

// A finished match of six games.
struct RunFolder : testing::Test {
  RunFolder() {
    test::play_toy(run);
    whole = test::read_file(run.journal_path());
    expected = test::report_json(run);
  }

  // Resumes from this journal, and returns how many games had to be played.
  int resume_from(const std::string& journal) const {
    test::write_file(run.journal_path(), journal);
    int played = 0;
    test::play_toy(run, [&](GameNumber game) {
      ++played;
      return test::seeded_game(game);
    });
    EXPECT_EQ(test::report_json(run), expected);
    return played;
  }

  test::ScratchFolder scratch;
  arena::Run run = create_run(scratch / "run", test::toy_plan(6));
  std::string whole;
  nlohmann::json expected;
};

TEST_F(RunFolder, EachLineIsAReplayWithOneMoreKey) {
  const nlohmann::json line = nlohmann::json::parse(run.replay(4));
  EXPECT_EQ(line["toy"], 4);
  EXPECT_EQ(line["run"]["game"], 4);
  EXPECT_THAT(test::complaint_of([&] { (void)run.replay(7); }), HasSubstr("has no game 7"));
}

TEST_F(RunFolder, AJournalCutAnywhereResumesToTheSameBytes) {
  const std::size_t line = whole.find('\n');
  for (const std::size_t length :
       {0UL, 1UL, line / 2, line - 8, line - 1, line, line + 1, line + 9, whole.size() - 2}) {
    const std::string cut = whole.substr(0, length);
    const auto intact = std::count(whole.begin(), whole.begin() + length + 1, '\n');
    EXPECT_EQ(resume_from(cut), 6 - intact) << length;
    EXPECT_EQ(test::read_file(run.journal_path()), whole) << length;
  }
}

TEST_F(RunFolder, ATornLastLineIsKeptToo) {
  EXPECT_EQ(resume_from(whole + "my note"), 0);
  EXPECT_EQ(test::read_file(run.folder() / "damaged-line-7.txt"), "my note");
}

TEST_F(RunFolder, ADamagedLineIsSetAsideAndItsGamePlayedAgain) {
  const std::size_t second = whole.find('\n') + 1;
  const std::size_t toy = whole.find("\"toy\"", second);
  int copies = 0;
  for (const std::string& damaged :
       {std::string(whole).erase(toy, 3), std::string(whole).replace(toy, 3, 3, '\0'),
        std::string(whole).replace(whole.find("\"winner\":", second) + 9, 1, "7"),
        std::string(whole).replace(whole.find("\"game\":2"), 8, "\"game\":9")}) {
    EXPECT_EQ(resume_from(damaged), 1);
    const std::string copy = ++copies > 1 ? "-" + std::to_string(copies) : "";
    EXPECT_EQ(test::read_file(run.folder() / ("damaged-line-2" + copy + ".txt")),
              damaged.substr(second, damaged.find('\n', second) - second));
    EXPECT_TRUE(run.read([](const Entry&) {}).damaged.empty());
  }
}

TEST_F(RunFolder, ReadsLinesOfAnyLengthUpToTheLimit) {
  const std::string first = whole.substr(0, whole.find('\n'));
  for (const std::size_t length : {65534, 65535, 65536, 131071, 131072}) {
    const std::string line = first + std::string(length - first.size(), ' ');
    for (const std::string& journal : {line, line + '\n', line + '\r', line + "\r\n"}) {
      test::write_file(run.journal_path(), journal);
      EXPECT_EQ(run.replay(1), line);
      EXPECT_EQ(run.read([](const Entry&) {}).length, std::ssize(journal));
    }
  }
  resize_file(run.journal_path(), std::size_t{1} << 30);
  EXPECT_THAT(test::complaint_of([&] { (void)run.replay(1); }), HasSubstr("256 MiB"));
}

TEST_F(RunFolder, AGameThatIsThereTwiceCountsOnce) { EXPECT_EQ(resume_from(whole + whole), 0); }

TEST_F(RunFolder, ReadsFilesThatWentThroughAnEditorOrAJsonTool) {
  std::string edited = "\xEF\xBB\xBF";
  std::istringstream lines(whole);
  for (std::string line; std::getline(lines, line);) {
    nlohmann::json replay = nlohmann::json::parse(line);
    replay["comment"] = "sorted before the key run";
    edited += replay.dump() + " \r\n\r\n";
  }
  test::write_file(run.folder() / kPlanFile, "\xEF\xBB\xBF" + format_plan(run.plan()) + "\r\n");
  run = arena::Run(run.journal_path());
  EXPECT_EQ(resume_from(edited), 0);
}

TEST_F(RunFolder, AFullDiskLeavesWholeLinesToResumeFrom) {
  test::write_file(run.journal_path(), "");
  rlimit before{};
  getrlimit(RLIMIT_FSIZE, &before);
  const rlimit small{whole.size() / 2 + 20, before.rlim_max};
  setrlimit(RLIMIT_FSIZE, &small);
  const std::string complaint = test::complaint_of([&] { test::play_toy(run); });
  setrlimit(RLIMIT_FSIZE, &before);

  EXPECT_THAT(complaint, HasSubstr("games.jsonl: File too large"));
  const std::string left = test::read_file(run.journal_path());
  EXPECT_TRUE(left.ends_with('\n'));
  EXPECT_EQ(resume_from(left), 3);
}

TEST_F(RunFolder, IsNeverOverwrittenOrDiscardedWithGamesInIt) {
  EXPECT_THAT(test::complaint_of([&] { create_run(run.folder(), test::toy_plan(2)); }),
              HasSubstr("referee resume"));
  discard_if_empty(run);
  EXPECT_EQ(test::report_json(arena::Run(run.folder())), expected);
}

TEST_F(RunFolder, SaysWhatIsWrongWithAnyOtherFolder) {
  const auto complaint = [](const std::filesystem::path& path) {
    return test::complaint_of([&] { const arena::Run opened(path); });
  };
  EXPECT_THAT(complaint(scratch.path()), HasSubstr("has no run.json"));
  EXPECT_THAT(complaint(scratch / "typo"), HasSubstr("not there"));
  test::write_file(scratch / "run.json", "{");
  EXPECT_THAT(complaint(scratch.path()), HasSubstr("run.json"));
}

}  // namespace
}  // namespace arena

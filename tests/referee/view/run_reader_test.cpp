#include "referee/view/run_reader.h"

#include <gmock/gmock.h>

#include "tests/referee/arena/toy_run.h"

namespace view {
namespace {

using testing::HasSubstr;

struct ReadRun : testing::Test {
  [[nodiscard]] base::Json page_of(const RunReader& reader, std::size_t known = 0) const {
    viewer::PageData page(reader.describe());
    reader.list().write(page, known);
    return base::Json::parse(page.text());
  }
  [[nodiscard]] base::Json page() const {
    RunReader reader(run, summarise_match);
    reader.catch_up();
    return page_of(reader);
  }

  test::ScratchFolder scratch;
  arena::Run run = create_run(scratch / "run", test::toy_plan(20));
};

std::string english_of(const base::Json& phrase) {
  if (phrase.is_string()) return phrase;
  std::vector<base::Phrase> values;
  for (std::size_t i = 1; i < phrase.size(); ++i) values.emplace_back(english_of(phrase[i]));
  return base::Phrase(phrase[0].get<std::string>(), values).english();
}

TEST_F(ReadRun, InPiecesCutAnywhereIsTheSameAsAtOnce) {
  test::play_toy(run);
  const std::string whole = test::read_file(run.journal_path());
  const base::Json expected = page();
  for (const std::size_t piece : {whole.find('\n'), std::size_t{97}}) {
    RunReader reader(run, summarise_match);
    for (std::size_t length = 0; length < whole.size() + piece; length += piece) {
      test::write_file(run.journal_path(), whole.substr(0, length));
      ASSERT_TRUE(reader.can_go_on()) << length;
      reader.catch_up();
    }
    EXPECT_EQ(page_of(reader), expected);
    EXPECT_EQ(page_of(reader, 18)["rows"][0].size(), 2U * 3);
  }
}

TEST_F(ReadRun, ReadsNoLineTwiceAndNoticesAnotherJournal) {
  test::play_toy(run);
  const std::string whole = test::read_file(run.journal_path());
  const std::size_t second = whole.find('\n') + 1;
  const base::Json expected = page();
  RunReader reader(run, summarise_match);
  test::write_file(run.journal_path(), whole.substr(0, second));
  reader.catch_up();
  test::write_file(run.journal_path(), std::string(second, '#') + whole.substr(second));
  reader.catch_up();
  EXPECT_EQ(page_of(reader), expected);
  test::write_file(run.journal_path(), whole.substr(second));
  EXPECT_FALSE(reader.can_go_on());
}

TEST_F(ReadRun, FindsAGameWithARightOffsetAWrongOneOrNone) {
  test::play_toy(run);
  RunReader reader(run, summarise_match);
  reader.catch_up();
  for (const std::optional<std::int64_t> offset : {reader.list().offset_of(12), {0}, {5}, {}}) {
    EXPECT_EQ(run.quick_replay(12, offset), run.replay(12));
  }
  EXPECT_EQ(arena::entry_at(run.journal_path(), *reader.list().offset_of(12)).value().game, 12);
  EXPECT_EQ(arena::find_entry(run.journal_path(), 1).value().game, 1);
  EXPECT_THAT(test::complaint_of([&] { (void)run.quick_replay(21, {}); }), HasSubstr("no game 21"));
}

TEST_F(ReadRun, OfACleanSweepClaimsOnlyWhatTheReportDoes) {
  test::play_toy(run, [](arena::GameNumber game) { return test::toy_game(game, 2 - game % 2); });
  const base::Json shown = page();
  const std::string report = test::report_text(run);
  for (const base::Json& row : shown["tables"][0]["rows"]) {
    EXPECT_THAT(report, HasSubstr(english_of(row[1])));
  }
  EXPECT_THAT(english_of(shown["tables"][0]["rows"][1][1]), HasSubstr("or more"));
  EXPECT_THAT(english_of(shown["result"]), HasSubstr("is over 99.9% likely"));
  const base::Json& latest = shown["traces"][0]["lines"][0]["points"].back();
  EXPECT_TRUE(latest["value"].is_null() && latest["high"].is_null());
  EXPECT_EQ(latest["low"], test::report_json(run)["elo_low"]);
}

}  // namespace
}  // namespace view

#include <gmock/gmock.h>
#include <rapidcheck.h>

#include "replays/luzhanqi/board_text.h"
#include "replays/luzhanqi/format.h"
#include "replays/luzhanqi/transcript.h"
#include "replays/luzhanqi/verify.h"
#include "tests/support/files.h"
#include "tests/support/loop_bound.h"
#include "tests/support/paths.h"
#include "tests/support/python.h"
#include "tests/support/shell.h"

namespace luzhanqi {
namespace {

using testing::HasSubstr;

std::string sample_text(int version = 1) {
  return test::read_file(
      test::source_path("tests/replays/samples/luzhanqi-v" + std::to_string(version) + ".json"));
}

Replay replay_in(std::string_view text) { return read_replay(base::Document(text, "game.json")); }

std::string error_in(std::string_view text) {
  try {
    std::ignore = replay_in(text);
    return "no error";
  } catch (const base::FormatError& error) {
    return error.what();
  }
}

std::string edited(std::string text, std::string_view from, std::string_view to) {
  return text.replace(text.find(from), from.size(), to);
}

Replay random_replay(std::uint64_t seed) {
  sim::Random random(seed);
  Replay replay;
  replay.seed = seed;
  replay.options.rules = seed % 2 == 0 ? kCcgcRules : kCourseRules;
  replay.options.rules.max_quiet = random.between(5, 40);
  for (SeatRecord& seat : replay.seats) seat.setup = random_setup(random);
  replay.seats[1].dialect = &cs5500();
  replay.seats[1].entrant.time_per_move =
      std::chrono::nanoseconds(random.between(1, 2'000'000'000));
  Game game = replay.opening();
  for (test::LoopBound bound(10'000); !game.result(); bound.count()) {
    const Moves moves = game.position().legal_moves();
    const Ply ply = game.play(moves[random.below(moves.size())]);
    replay.moves.push_back({ply.move, ply.outcome, std::chrono::microseconds(random.below(999))});
  }
  replay.result = *game.result();
  return replay;
}

TEST(LuzhanqiReplay, OfVersion3IsAdjudicatedJustWhereTheRuleSays) {
  const Replay replay = replay_in(sample_text(3));
  EXPECT_EQ(replay.result, (Result{Seat::First, Reason::Adjudication}));
  EXPECT_EQ(to_text(replay), sample_text(3));

  const auto error_after = [&](const auto& change) {
    Replay changed = replay;
    change(changed);
    return error_in(to_text(changed));
  };
  EXPECT_THAT(error_after([](Replay& game) { game.moves.pop_back(); }), HasSubstr("not over"));
  EXPECT_THAT(error_after([](Replay& game) { game.options.adjudication.reset(); }),
              HasSubstr("not over"));
  EXPECT_THAT(error_after([](Replay& game) { game.options.adjudication = {100}; }),
              HasSubstr("not over"));
  EXPECT_THAT(error_after([](Replay& game) { game.result.winner = Seat::Second; }),
              HasSubstr("a win for player 1 by adjudication"));
}

TEST(LuzhanqiReplay, OfVersion1StillReads) {
  const Replay replay = replay_in(sample_text());
  EXPECT_EQ(replay.result, (Result{Seat::First, Reason::IllegalMove}));
  EXPECT_EQ(replay.moves.at(2).remarks, (Remarks{"( A5  A7 )", "pressing on\n"}));
  EXPECT_EQ(transcript_of(replay, Seat::Second),
            "(init 2 time/move 1.0)\n(go 1)\n(outcome = (E7 E6))\n(go 2)\n(flag 2 B1)\n"
            "(flag 1 D12)\n(outcome = (C6 C7))\n(go 1)\n(outcome (E8 E6))\n(go 2)\n"
            "(illegal (B2 B3))\n(end 1)\n");
  EXPECT_EQ(replay.options.rules, kCourseRules);
  EXPECT_EQ(replay_in(to_text(replay)), replay);
}

TEST(LuzhanqiReplay, OfVersion2HoldsOnlyUnderTheRulesThatItRecords) {
  const Replay replay = replay_in(sample_text(2));
  EXPECT_EQ(replay.options.rules, kCcgcRules);
  EXPECT_EQ(replay.options.time_per_game, std::chrono::seconds(1800));
  EXPECT_EQ(to_text(replay), sample_text(2));
  EXPECT_THAT(error_in(edited(sample_text(2), "\"ccgc\"", "null")), HasSubstr("the rules give"));
  EXPECT_THAT(error_in(edited(sample_text(2), "\"ccgc\"", "\"go\"")), HasSubstr("options.rules"));
}

TEST(LuzhanqiReplay, ComesBackAsItWasWritten) {
  EXPECT_TRUE(rc::check([](std::uint64_t seed) {
    const Replay replay = random_replay(seed);
    RC_ASSERT(replay_in(to_text(replay)) == replay);
  }));
}

TEST(LuzhanqiReplay, KeepsOnlyTheRemarksThatLeaveRoomForTheLongestGame) {
  Replay replay = random_replay(1);
  ASSERT_GT(replay.plies(), 8);
  for (std::size_t ply = 0; ply < replay.moves.size(); ++ply) {
    replay.moves[ply].remarks.errors = ply % 2 == 0 ? std::string(1 << 20, 'x') : "modest";
  }
  const Replay back = replay_in(to_text(replay));
  EXPECT_EQ(back.moves[2], replay.moves[2]);
  EXPECT_THAT(back.moves[4].remarks.errors, HasSubstr("no room for more"));
  EXPECT_EQ(back.moves[6].remarks, Remarks{});
  EXPECT_EQ(back.moves[7], replay.moves[7]);
}

TEST(LuzhanqiReplay, IsCaughtWithAnyOutcomeChanged) {
  EXPECT_TRUE(rc::check([](std::uint64_t seed) {
    Replay replay = random_replay(seed);
    const std::size_t index = seed % replay.moves.size();
    Outcome& outcome = replay.moves[index].outcome;
    outcome = outcome == Outcome::Win ? Outcome::Tie : Outcome::Win;
    RC_ASSERT(
        first_discrepancy(replay).value().starts_with("ply " + std::to_string(index + 1) + ":"));
  }));
}

// A crowded machine moves a deadline, and the replay has the whole time that passed.
TEST(LuzhanqiReplay, OpensWithAMoveThatWasAcceptedPastItsLimitAndItsClock) {
  Replay replay = random_replay(1);
  replay.options.time_per_game = std::chrono::seconds(10);
  replay.moves.front().time = std::chrono::minutes(1);
  EXPECT_EQ(replay_in(to_text(replay)), replay);
}

TEST(LuzhanqiReplay, IsCaughtWithAMoveTooManyOrTooFew) {
  Replay replay = random_replay(1);
  replay.moves.push_back(replay.moves.front());
  EXPECT_THAT(first_discrepancy(replay).value(), HasSubstr("comes after the end"));
  replay.moves.resize(replay.moves.size() - 2);
  EXPECT_THAT(first_discrepancy(replay).value(), HasSubstr("the game is not over"));
}

TEST(LuzhanqiReplay, HasItsFirstDiscrepancyNamed) {
  const std::vector<std::array<std::string_view, 3>> edits{
      {"C6 C7", "C6 C9", "ply 2: player 2's move C6 C9 is illegal"},
      {"C6 C7", "C6 G7", "moves[1][0] is \"C6 G7\", which is not two squares"},
      {"\"move\"", "\"win\"", "ply 3: player 1's move A5 A7 is recorded as \"win\""},
      {"( A5  A7 )", "( A5  A6 )", "is not what it said"},
      {"(B2 B3)", "(C5 C6)", "ply 4: the illegal-move of player 2 does not follow"},
      {"\"seat\":2", "\"seat\":1", "is not in its turn"},
      {"\"reason\":\"illegal-move\"", "\"reason\":\"timeout\"", "the timeout of player 2 does not"},
      {"\"winner\":1", "\"winner\":0", "the rules give a win for player 1"},
      {"\"plies\":3", "\"plies\":4", "verdict.plies is not the number of moves"},
      {"(B1 F)", "(B1 9)", "players[0].setup is not a legal set-up"},
      {"cs5500\"", "cs9999\"", "players[1].dialect"},
      {"\"seed\"", "\"weed\"", "it has no \"seed\""},
      {"\"version\": 1", "\"version\": 4", "format version 4"},
      {"luzhanqi", "castle", "a replay of \"castle\""}};
  for (const auto& [from, to, error] : edits) {
    EXPECT_THAT(error_in(edited(sample_text(), from, to)), HasSubstr(std::string(error)));
  }
}

TEST(LuzhanqiReplay, ThatIsDamagedGetsAClearError) {
  EXPECT_THAT(error_in(""), HasSubstr("game.json: it is not valid JSON"));
  EXPECT_THAT(error_in(sample_text().substr(0, 900)), HasSubstr("at line"));
  EXPECT_THAT(error_in("[1]"), HasSubstr("is not a replay"));
  EXPECT_THAT(error_in(std::string(1'000'000, '[')), HasSubstr("deeper than 32"));
}

TEST(LuzhanqiReplay, ThatWentThroughAnEditorReadsAsUsual) {
  std::string text = "\xEF\xBB\xBF";
  for (const char c : sample_text()) text += c == '\n' ? std::string("\r\n\t") : std::string(1, c);
  text = edited(edited(text, "11680", "1.168e4"), "\"seed\": 1", "\"seed\": 1.0");
  EXPECT_EQ(replay_in(edited(text, "{", "{\"run\": {},")), replay_in(sample_text()));
}

TEST(LuzhanqiReplay, FitsItsSchema) {
  Replay unplayed;
  unplayed.faults = {{Seat::First, Reason::BadMessage, "rule", "\xff"}, {Seat::Second}};
  unplayed.result.reason = Reason::BadMessage;
  const test::ScratchFolder folder;
  test::write_file(folder / "sample", sample_text());
  test::write_file(folder / "second", sample_text(2));
  test::write_file(folder / "played", to_text(random_replay(1)));
  test::write_file(folder / "unplayed", to_text(unplayed));
  test::write_file(folder / "interrupted", to_text(Replay{}));
  test::write_file(folder / "wrong", edited(sample_text(), "C6 C7", "C6 C13"));
  const auto validate = [&](const std::string& files) {
    return test::shell(
        test::shell_word(test::python_path()) + " -m jsonschema " + files + " " +
            test::shell_word(test::source_path("replays/luzhanqi/replay.schema.json").string()),
        folder.path());
  };
  const auto good = validate("-i sample -i second -i played -i unplayed -i interrupted");
  EXPECT_EQ(good.status, 0) << good.err;
  EXPECT_THAT(validate("-i wrong").err, HasSubstr("'C6 C13' does not match"));
}

TEST(BoardText, ShowsASeatOnlyWhatItKnows) {
  const Replay replay = replay_in(sample_text());
  Game game = replay.opening();
  Knowledge knowledge(Seat::Second, *replay.seats[1].setup);
  for (const MoveRecord& record : replay.moves) {
    knowledge.apply(seen_by(Seat::Second, game.play(record.move)));
  }
  const std::string seen = board_text(knowledge);
  EXPECT_THAT(seen, HasSubstr("12  <?>───<?>───<?>───<F>───<?>"));
  EXPECT_THAT(seen, HasSubstr(" 6  [7]═══[8]═══ · ═══[2]═══<?>"));
  EXPECT_THAT(board_text(game.position(), Seat::Second, {parse_square("E6")->bit()}),
              HasSubstr(" 6  [7]═══[8]═══ · ═══[2]══*<6>*"));
}

}  // namespace
}  // namespace luzhanqi

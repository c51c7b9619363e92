#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include "sim/luzhanqi/dialects/dialects.h"
#include "sim/luzhanqi/message_reader.h"
#include "sim/luzhanqi/tokens.h"
#include "tests/sim/luzhanqi/playout.h"
#include "tests/support/loop_bound.h"

namespace luzhanqi {
namespace {

using namespace std::chrono_literals;

std::vector<Received> read_all(const Dialect& dialect, const std::vector<std::string>& writes) {
  MessageReader reader(dialect);
  std::vector<Received> all_received;
  for (const std::string& bytes : writes) {
    reader.feed(bytes);
    for (test::LoopBound bound(bytes.size()); auto received = reader.next(); bound.count())
      all_received.push_back(*received);
  }
  all_received.push_back({std::string(reader.unread()), {}, "unread"});
  return all_received;
}

Received first_of(const std::string& bytes, const Dialect& dialect = cs4500()) {
  return read_all(dialect, {bytes}).front();
}

TEST(MessageReader, NeedsNoNewlineAndTakesAnySpacing) {
  for (const char* text : {"(A6 A7)", "\r\n (\tA6\r\nA7 )", "(A6 A7)(B6"}) {
    EXPECT_TRUE(first_of(text).message == Message(move_of("A6 A7"))) << text;
  }
  const Message setup =
      SetupMessage{{{square_at("A1"), Rank::Captain}, {square_at("B1"), Rank::Flag}}};
  EXPECT_TRUE(first_of("((A1 3)(B1\nF))").message == setup);
  EXPECT_TRUE(first_of("()").message == Message(SetupMessage{}));
  EXPECT_EQ(first_of(" \r\n").bytes, "");
}

TEST(MessageReader, EachDialectResignsItsOwnWay) {
  EXPECT_TRUE(first_of("forfeit").message == Message(Resignation{}));
  EXPECT_TRUE(first_of("( resign )", cs5500()).message == Message(Resignation{}));
  EXPECT_FALSE(first_of("(resign)").message);
  EXPECT_FALSE(first_of("forfeit", cs5500()).message);
  EXPECT_EQ(first_of("forfei").fault, "unread");
}

TEST(MessageReader, NamesEachFaultAtTheFirstByteThatShowsIt) {
  const std::vector<std::array<std::string, 3>> cases{
      {"(A6 A13)", "(A6 A13)", "\"A13\" is not a square"},
      {"(a6 a7)", "(a6 a7)", "\"a6\" is not a square"},
      {"(A06 A7)", "(A06 A7)", "\"A06\" is not a square"},
      {"(A6 A7 A8)", "(A6 A7 A8)", "a move is two squares"},
      {"((A1 X))", "((A1 X))", "\"X\" is not a piece"},
      {"((A1 3) B1 F)", "((A1 3) B1 F)", "entry 2 of the set-up"},
      {"(())", "(())", "entry 1 of the set-up"},
      {"((((((", "(((", "no message nests"},
      {"thinking...", "t", "a message is a set-up or a move"},
      {")", ")", "a message is a set-up or a move"},
      {"(A6 \xff A7)", "(A6 \xff", "byte 255 is not ASCII"}};
  for (const auto& [sent, taken, fault] : cases) {
    const Received received = first_of(sent);
    EXPECT_EQ(received.bytes, taken);
    EXPECT_TRUE(received.fault.starts_with(fault)) << received.fault;
  }
}

TEST(MessageReader, TakesUpTo64KiB) {
  const auto padded = [](std::size_t size) { return "(A6" + std::string(size - 6, ' ') + "A7)"; };
  EXPECT_TRUE(first_of(padded(kMaxMessageBytes)).message);
  EXPECT_EQ(first_of(padded(kMaxMessageBytes + 1)).fault, "the message is longer than 64 KiB");
}

RC_GTEST_PROP(MessageReader, AnySplitOfAStreamReadsTheSame, (std::uint64_t seed)) {
  const std::vector<std::string> parts{
      "(A6 A7)", "((A1 3) (B1 F))", "forfeit", "(resign)", "(", ")", " ", "\r\n", "E12", "forf",
      "\x80",    "(C6\tC7)"};
  sim::Random random(seed);
  std::string stream;
  for (int i = 0; i < 30; ++i) stream += parts[random.below(static_cast<int>(parts.size()))];
  std::vector<std::string> writes(1);
  for (const char byte : stream) {
    if (random.chance(0.3)) writes.emplace_back();
    writes.back() += byte;
  }
  for (const Dialect* dialect : all_dialects()) {
    RC_ASSERT(read_all(*dialect, writes) == read_all(*dialect, {stream}));
  }
}

TEST(Dialects, SpellStartsAndRefusals) {
  const Start start{Seat::Second, 1s};
  EXPECT_EQ(cs4500().options(start),
            (std::vector<std::string>{"--go", "2", "--time/move", "1000ms"}));
  EXPECT_EQ(cs4500().options({Seat::First, 1500us}).back(), "1.5ms");
  EXPECT_EQ(cs5500().write_event(start, {}), "(init 2 time/move 1.0)");
  EXPECT_EQ(cs5500().write_event(Start{Seat::First, 20ms}, {}), "(init 1 time/move 0.02)");
  EXPECT_TRUE(cs5500().read_events("(init 2 time/move 1.0)\r", {}) == std::vector<Event>{start});

  const MoveRefused malformed{std::nullopt, MoveFault::Malformed};
  EXPECT_EQ(cs4500().write_event(malformed, {}), "Invalid Board Move Location Invalid");
  EXPECT_EQ(cs5500().write_event(malformed, {}), "");
  EXPECT_EQ(cs5500().write_event(MoveRefused{move_of("A6 A9"), MoveFault::NoWay}, {}),
            "(illegal (A6 A9))");
  EXPECT_EQ(cs4500().write_event(SetupRefused{}, {}), "Invalid Board Setup");
  EXPECT_EQ(cs5500().write_event(SetupRefused{}, {}), "");
}

TEST(Times, TheFourFormatsAndNoOthers) {
  for (const char* text : {"2s", "2.0s", "2000ms", "2000.0ms", "02.000s"})
    EXPECT_EQ(parse_time(text), 2s) << text;
  EXPECT_EQ(parse_time("1.2s"), 1200ms);
  EXPECT_EQ(parse_time(std::string(400, '9') + "s"), std::chrono::years(1));
  for (const char* text : {"", "2", "s", "ms", "2.s", ".5s", "-1s", "+1s", "0s", "0.0ms", "1e3ms",
                           "2 s", "2S", "2m", "2ss", "1.2.3s", "infs"}) {
    EXPECT_FALSE(parse_time(text)) << text;
  }
}

}  // namespace
}  // namespace luzhanqi

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include "sim/luzhanqi/message_reader.h"

namespace luzhanqi {
namespace {

// The fault of a legal set-up once `from` is replaced by `to` in it.
std::string fault_with(const std::string& from, const std::string& to) {
  std::string text =
      "((A1 L) (B1 F) (C1 L) (D1 2) (E1 1) (A2 3) (B2 L) (C2 B) (D2 6) (E2 5) (A3 4) (C3 3) (E3 1) "
      "(A4 8) (B4 5) (D4 1) (E4 B) (A5 7) (C5 2) (E5 2) (A6 6) (B6 3) (C6 7) (D6 4) (E6 9))";
  const auto result = parse_setup(text.replace(text.find(from), from.size(), to));
  return std::holds_alternative<Setup>(result) ? "legal" : std::get<SetupFault>(result).rule;
}

TEST(Setups, EachRuleIsNamed) {
  EXPECT_EQ(fault_with("(A1 L) (B1 F)", "(B1 F) (A1 L)"), "legal");
  EXPECT_EQ(fault_with("E6 9", "E7 9"), "E7 is outside the player's rows, 1 to 6");
  EXPECT_EQ(fault_with("C3 3", "C4 3"), "C4 is a camp, and camps start empty");
  EXPECT_EQ(fault_with("E6 9", "A6 9"), "A6 has two pieces");
  EXPECT_EQ(fault_with("(B1 F) (C1 L)", "(B1 L) (C1 F)"),
            "the flag is on C1, not in a headquarters (B1 or D1)");
  EXPECT_EQ(fault_with("A3 4", "A3 L"), "a landmine is on A3, outside rows 1 and 2");
  EXPECT_EQ(fault_with("A6 6", "A6 B"), "a bomb is on A6, in row 6");
  EXPECT_EQ(fault_with("A4 8", "A4 9"), "the army has 0 of piece 8 (general), and must have 1");
  EXPECT_EQ(fault_with("D1 2", "D1 F"), "the army has 2 of piece F (flag), and must have 1");
  EXPECT_EQ(fault_with("(E6 9)", ""), "the army has 0 of piece 9 (field marshal), and must have 1");
  EXPECT_EQ(fault_with("(E6 9))", "(E6 9)"), "the set-up is not complete");
}

RC_GTEST_PROP(Setups, RandomOnesAndTheirMirrorImagesAreLegal, (std::uint64_t seed)) {
  sim::Random random(seed);
  const luzhanqi::Setup drawn = random_setup(random);
  for (const luzhanqi::Setup& setup : {drawn, mirrored(drawn)}) {
    RC_ASSERT(std::get<luzhanqi::Setup>(parse_setup(to_string(placements_of(setup)))) == setup);
  }
}

TEST(Setups, TheQuickReaderTakesOnlyWhatTheFullOneDoes) {
  sim::Random random(1);
  const luzhanqi::Setup setup = random_setup(random);
  const std::string usual = to_string(setup);
  EXPECT_EQ(usual, to_string(placements_of(setup)));
  EXPECT_EQ(setup_spelled(usual), setup);
  for (std::size_t place = 0; place < usual.size(); ++place) {
    EXPECT_FALSE(setup_spelled(usual.substr(0, place)));
    for (const char letter : std::string_view("F1A(\xff")) {
      std::string text = usual;
      text[place] = letter;
      EXPECT_EQ(setup_spelled(text).has_value(), text == usual) << text;
    }
  }
  EXPECT_EQ(std::get<luzhanqi::Setup>(parse_setup(' ' + usual)), setup);
}

}  // namespace
}  // namespace luzhanqi

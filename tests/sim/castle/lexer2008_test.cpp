#include "sim/castle/lexer2008.h"

#include <gmock/gmock.h>

#include "tests/sim/castle/castles.h"

namespace castle::samples {
namespace {

using Causes = std::vector<std::pair<std::string, std::string>>;

TEST(Lexer2008, NamesEachThingThatIsKnownToBeFatal) {
  for (const auto& [message, cause] :
       Causes{{"<write>the frog is here</write>", "a word of the protocol: frog"},
              {"<write>\r\n go\tnorth,\n then</write>", "a word of the protocol: north"},
              {"<write>room</write>", "a word of the protocol: room"},
              {"<write>take the 2nd door</write>", "starts with a digit: 2nd"},
              {"<write>x=y</write>", "the character ="},
              {"<write>this/that</write>", "the character /"},
              {"<write>say \"hi</write>", "the character \""},
              {"<write>a - b</write>", "a lone -"},
              {"<write/>", "<write/> in the place of <write></write>"},
              {"<write />", "<write/>"},
              {"<grasp><paper>mind the dragon</paper></grasp>", "a word of the protocol: dragon"},
              {"<grasp><shield style='oak'>3</shield></grasp>", "single quotes"}}) {
    EXPECT_THAT(lexer_objection(message).value_or("none"), testing::HasSubstr(cause)) << message;
    EXPECT_EQ(lexer_doubt(message), lexer_objection(message));
  }
}

TEST(Lexer2008, PassesWhatIsKnownToBeSafe) {
  for (const Action& action :
       {kEast, kDrop, kEnter, Action::grasp(kFrog), Action::write(""),
        Action::write("frogs went northward x2"), Action::write(std::string(kLongestSafeWord, 'a')),
        Action::grasp({ItemKind::Paper, "a few plain words"}),
        Action::grasp({ItemKind::Weapon, "the prince's sword", -4})}) {
    EXPECT_EQ(lexer_doubt(to_xml(action)), std::nullopt);
  }
  EXPECT_EQ(lexer_doubt("<grasp>\n <shield style=\"a>'b'/\">\n 3\n </shield>\n</grasp>"),
            std::nullopt);
}

TEST(Lexer2008, OnlyDoubtsWhatIsNotKnownEitherWay) {
  for (const auto& [message, cause] :
       Causes{{"<drop/>", "<drop/> in the place of"},
              {"<grasp><frog/></grasp>", "<frog/> in the place of"},
              {"<write>hello, you</write>", "more than letters and digits: hello,"},
              {"<write>a &amp; b</write>", "more than letters and digits"},
              {"<write>North</write>", "in capitals: North"},
              {"<write>" + std::string(kLongestSafeWord + 1, 'a') + "</write>", "over 3000"}}) {
    EXPECT_EQ(lexer_objection(message), std::nullopt);
    EXPECT_THAT(lexer_doubt(message).value_or("none"), testing::HasSubstr(cause)) << message;
  }
}

TEST(Lexer2008, JudgesANotesTextAlone) {
  EXPECT_TRUE(is_safe_note("a few plain words"));
  for (const char* text : {"go up", "a<b", "it's", "4 doors"}) EXPECT_FALSE(is_safe_note(text));
}

TEST(Lexer2008, CopesWithAMessageThatIsCutShort) {
  const std::string message = "<grasp><shield style=\"oak\">3</shield><paper>x</paper></grasp>";
  for (std::size_t size = 0; size < message.size(); ++size) {
    EXPECT_EQ(lexer_objection(message.substr(0, size)), std::nullopt);
  }
}

}  // namespace
}  // namespace castle::samples

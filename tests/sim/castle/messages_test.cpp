#include <gmock/gmock.h>
#include <rapidcheck.h>

#include "sim/castle/decode.h"
#include "tests/sim/castle/castles.h"

namespace castle::samples {
namespace {

Element parse(std::string_view xml) {
  XmlReader reader(kMaxActionBytes);
  reader.feed(xml);
  std::optional<Element> message = reader.next();
  if (!message) throw std::logic_error("incomplete");
  return *message;
}

template <class Decode>
std::string complaint(Decode decode, std::string_view xml) {
  try {
    std::ignore = decode(parse(xml));
  } catch (const BadMessage& error) {
    return error.what();
  }
  return "accepted";
}

TEST(CastleMessages, PromptsAreLaidOutAsIn2008) {
  EXPECT_EQ(to_xml(Prompt(Outside{})), "<outside>\n</outside>\n\n");
  EXPECT_EQ(to_xml(Prompt(
                RoomView{"hall", {}, {}, {kFrog, {ItemKind::Shield, "oak", -3}}, {Direction::Up}})),
            R"(<room>
  <purpose>
    hall
  </purpose>
  <item>
    <frog>
    </frog>
  </item>
  <item>
    <shield style="oak">
      -3
    </shield>
  </item>
  <exits>
    <exit>
      up
    </exit>
  </exits>
</room>

)");
}

TEST(CastleMessages, ActionsHaveDoubleQuotesAndNoShortTags) {
  EXPECT_EQ(to_xml(Action::write("")), "<write></write>\n");
  EXPECT_EQ(to_xml(Action::grasp(kFrog)), "<grasp><frog></frog></grasp>\n");
  EXPECT_EQ(to_xml(Action::grasp({ItemKind::Weapon, "axe", 4})),
            "<grasp><weapon style=\"axe\">4</weapon></grasp>\n");
}

TEST(CastleMessages, AnyLayoutThatTheSchemaAllowsIsRead) {
  const RoomView expected{"great hall",
                          {"a", "b"},
                          {{Species::Dragon, ""}},
                          {{ItemKind::Treasure, "old gold", 7}, kFrog},
                          {Direction::Up, Direction::West}};
  EXPECT_EQ(
      to_prompt(parse(
          "\r\n<room ><characteristic>a</characteristic><exits><exit> "
          "up\r\n</exit><exit>we&#115;t</exit></exits>"
          "<item><treasure style = ' old  gold'> +007 "
          "</treasure></item><purpose>great\n\thall</purpose>"
          "<character><species> dragon </species><description/></character><item><frog/></item>"
          "<characteristic>b</characteristic></room\n>")),
      Prompt(expected));
  EXPECT_EQ(to_action(parse("<drop/>")), kDrop);
}

TEST(CastleMessages, BadActionsAreRefusedWithTheCause) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"hello", "text outside any element"},
      {"<exit>up</drop>", "mismatched tag"},
      {"</stream>", "closing tag"},
      {"<dance/>", "<dance> is not one of stop"},
      {"<exit>sideways</exit>", "holds 'sideways'"},
      {"<drop>it</drop>", "must be empty"},
      {"<drop now=\"1\"/>", "attribute too many"},
      {"<write><b/></write>", "cannot hold other elements"},
      {"<grasp><frog/><frog/></grasp>", "exactly one"},
      {"<grasp><shield>1</shield></grasp>", "needs a style"},
      {"<grasp><shield style=\"\">2147483648</shield></grasp>", "32-bit"},
      {"<grasp><shield style=\"\">+-1</shield></grasp>", "32-bit"},
      {"<write>\xc3\xa9</write>", "ASCII"},
      {"<write>&#233;</write>", "ASCII"},
      {"<write>\x1b</write>", "ASCII"},
      {"<write><!-- x --></write>", "comment"},
      {"<write><![CDATA[x]]></write>", "CDATA"},
      {"<?go on?><drop/>", "processing instruction"},
      {"<?xml version=\"1.0\"?><drop/>", "declaration"},
      {"<!DOCTYPE a [<!ENTITY e \"x\">]><write>&e;</write>", "not plain ASCII XML"},
      {"<write>&e;</write>", "undefined entity"},
      {"<a><a><a><a><a><a><a><a><a>", "nested more than 8"},
      {"<write>" + std::string(kMaxActionBytes, 'x'), "over 65536 bytes"}};
  for (const auto& [xml, cause] : cases)
    EXPECT_THAT(complaint(to_action, xml), testing::HasSubstr(cause)) << xml.substr(0, 60);
}

TEST(CastleMessages, BadPromptsAreRefused) {
  EXPECT_EQ(complaint(to_prompt, "<room><exits><exit>up</exit></exits></room>"),
            "<room> must hold exactly one <purpose>");
  EXPECT_EQ(complaint(to_prompt, "<room><purpose/><exits/></room>"),
            "<room> must hold one <exits>, not empty");
  EXPECT_EQ(complaint(to_prompt, "<room><moat/></room>"), "<moat> does not belong in a room");
  EXPECT_EQ(complaint(to_prompt, "<gameover><drop/></gameover>"),
            "<drop> stands where <outcome> should");
}

TEST(CastleMessages, ReadingGoesOnAfterABadMessage) {
  XmlReader reader(100);
  reader.feed("<a></b> and more");
  EXPECT_THROW(std::ignore = reader.next(), BadMessage);
  EXPECT_EQ(reader.last_bytes(), "<a></b> and more");
  reader.feed("\n<drop/><enter></enter> <st");
  EXPECT_TRUE(reader.next());
  EXPECT_EQ(reader.last_bytes(), "<drop/>");
  EXPECT_TRUE(reader.next());
  EXPECT_EQ(reader.last_bytes(), "<enter></enter>");
  EXPECT_FALSE(reader.next());
  EXPECT_EQ(reader.pending(), "<st");
}

// One parser reads them all, until it is replaced for its size.
TEST(CastleMessages, AMessageIsReadAlikeHoweverManyCameBefore) {
  XmlReader reader(kMaxActionBytes);
  const Action note = Action::write(std::string(9000, 'x'));
  for (int i = 0; i < 150; ++i) {
    for (const Action& action : {note, Action::exit(Direction::Up)}) {
      const std::string xml = to_xml(action);
      reader.feed(xml + (i % 2 == 0 ? "\r" : ""));
      ASSERT_EQ(to_action(reader.next().value()), action);
      ASSERT_EQ(reader.last_bytes() + '\n', xml);
    }
  }
  for (const char* junk : {"&#32;", "</stream>", "<!-- -->", "<\n", "<!DOCTYPE a []>", "hello"}) {
    reader.feed(junk);
    EXPECT_THROW(std::ignore = reader.next(), BadMessage) << junk;
    reader.feed("<drop/>");
    EXPECT_EQ(reader.next().value().name, "drop");
  }
}

TEST(CastleMessages, AnyTextSurvivesAnySplitAndIsReadAtItsLastByte) {
  EXPECT_TRUE(rc::check([] {
    const std::string text = collapse_space(
        *rc::gen::container<std::string>(rc::gen::elementOf(std::string("ab <>&\"'/;#]"))));
    const Prompt room = RoomView{
        text,
        {text},
        {{Species::Peon, text}},
        {{ItemKind::Paper, text}, {ItemKind::Weapon, text, *rc::gen::arbitrary<std::int32_t>()}},
        {Direction::Down}};
    XmlReader reader(kMaxPromptBytes);
    for (const Prompt& prompt : {room, Prompt(GameOver{text})}) {
      const std::string xml = to_xml(prompt);
      std::string_view rest = std::string_view(xml).substr(0, xml.size() - 2);
      std::optional<Element> message;
      for (std::size_t piece = 0; !rest.empty(); rest.remove_prefix(piece)) {
        RC_ASSERT(!message);
        piece = std::min(rest.size(), *rc::gen::inRange<std::size_t>(1, 200));
        reader.feed(rest.substr(0, piece));
        message = reader.next();
      }
      RC_ASSERT(message && to_prompt(*message) == prompt);
    }
    RC_ASSERT(to_action(parse(to_xml(Action::write(text)))) == Action::write(text));
  }));
}

}  // namespace
}  // namespace castle::samples

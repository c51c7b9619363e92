#include "sim/castle/generator.h"

#include <gtest/gtest.h>

#include <map>
#include <set>

#include "sim/castle/lexer2008.h"
#include "sim/castle/world.h"

namespace castle {
namespace {

struct Survey {
  double rooms = 0;
  std::map<ItemKind, double> items;
  std::map<Species, double> characters;
  double doors = 0;
  double one_way = 0;
  double crooked = 0;
  double alike = 0;

  void add(const Castle& castle) {
    std::set<std::pair<std::string, std::vector<std::string>>> looks;
    for (int id = 0; id < std::ssize(castle.rooms); ++id) {
      const Room& room = castle.rooms[id];
      ++rooms;
      alike += !looks.emplace(room.purpose, room.characteristics).second;
      for (const Item& item : room.items) ++items[item.kind];
      for (const Character& one : room.characters) ++characters[one.species];
      EXPECT_LE(std::count(room.doors.begin(), room.doors.end(), kOutside), 1);
      for (const Direction exit : kDirections) {
        EXPECT_TRUE(room.door(exit) != kOutside || is_horizontal(exit));
        if (room.door(exit) < 0) continue;
        const Room& other = castle.rooms[room.door(exit)];
        ++doors;
        one_way += std::count(other.doors.begin(), other.doors.end(), id) == 0;
        crooked += other.position != room.position + step(exit);
      }
    }
  }
};

Survey survey_of(const Blueprint& blueprint, int castles) {
  Survey survey;
  for (int seed = 0; seed < castles; ++seed) {
    const Castle castle = generate(blueprint, seed);
    EXPECT_NO_THROW(validate(castle));
    survey.add(castle);
  }
  return survey;
}

TEST(Generator, ASeedFixesTheCastle) {
  EXPECT_EQ(generate({}, 7), generate({}, 7));
  EXPECT_NE(generate({}, 7), generate({}, 8));
}

TEST(Generator, ContentsFollowThe2008Odds) {
  Survey survey = survey_of({}, 100);
  EXPECT_EQ(survey.items[ItemKind::Frog], 100);
  EXPECT_EQ(survey.characters[Species::Dragon], 100);
  EXPECT_NEAR(survey.items[ItemKind::Paper] / survey.rooms, 0.2, 0.01);
  EXPECT_NEAR(survey.items[ItemKind::Treasure] / survey.rooms, 0.1, 0.01);
  EXPECT_NEAR(survey.items[ItemKind::Weapon] / survey.rooms, 0.1, 0.01);
  EXPECT_NEAR(survey.items[ItemKind::Shield] / survey.rooms, 0.05, 0.005);
  EXPECT_EQ(survey.characters[Species::Prince], 100);
  for (int species = 1; species < 5; ++species) {
    EXPECT_NEAR(survey.characters[static_cast<Species>(species)] / survey.rooms, 0.025, 0.004);
  }
  EXPECT_NEAR(survey.rooms / 100, 2.5 * 10.5 * 10.5, 70);
  EXPECT_EQ(survey.alike + survey.one_way + survey.crooked, 0);
}

TEST(Generator, PaperStartsWithOneOfThreePlainPhrasesButInTheFirstEdition) {
  const auto texts_in = [](Edition edition) {
    std::set<std::string> texts;
    for (const Room& room : generate({Size{2, 10, 10}}, 1, edition).rooms) {
      for (const Item& item : room.items) {
        if (item.kind == ItemKind::Paper) texts.insert(item.text);
      }
    }
    return texts;
  };
  const std::set<std::string> phrases = texts_in(kLatestEdition);
  EXPECT_EQ(phrases.size(), 3);
  for (const std::string& text : phrases) EXPECT_TRUE(!text.empty() && is_safe_note(text)) << text;
  EXPECT_EQ(texts_in(Edition::First), std::set<std::string>{""});
}

TEST(Generator, EachSideProposesADoorOneTimeInThree) {
  const int neighbours = 2 * (3 * 400 + 2 * 4 * 19 * 20);
  EXPECT_NEAR(survey_of({Size{4, 20, 20}}, 3).doors / 3 / neighbours, 5.0 / 9, 0.02);
}

TEST(Generator, InSomeCastlesOnlyReentryLeadsToTheFrog) {
  int apart = 0;
  for (int seed = 0; seed < 300; ++seed) {
    const Castle castle = generate({}, seed);
    std::set<int> seen;
    bool found = false;
    for (std::vector open{World(castle, 1, ~seed).beings[0].room}; !open.empty();) {
      const int id = open.back();
      open.pop_back();
      if (id < 0 || !seen.insert(id).second) continue;
      const Room& room = castle.rooms[id];
      found |= std::count(room.items.begin(), room.items.end(), Item{ItemKind::Frog}) > 0;
      open.insert(open.end(), room.doors.begin(), room.doors.end());
    }
    apart += !found;
  }
  EXPECT_GE(apart, 30);
  EXPECT_LE(apart, 66);
}

TEST(Generator, SizesAreKept) {
  EXPECT_EQ(generate({Size{1, 1, 1}}, 1).rooms.size(), 1);
  EXPECT_EQ(generate({Size{2, 9, 7}}, 1).rooms.size(), 126);
  EXPECT_EQ(generate({.min_rooms = 2000, .max_rooms = 2000}, 1).rooms.size(), 2000);
  for (int seed = 0; seed < 50; ++seed) {
    const std::size_t rooms = generate({.min_rooms = 151, .max_rooms = 170}, seed).rooms.size();
    EXPECT_TRUE(rooms >= 151 && rooms <= 170) << rooms;
  }
  EXPECT_THROW(std::ignore = generate({Size{1000, 1000, 1000}}, 1), std::invalid_argument);
  EXPECT_THROW(std::ignore = generate({.min_rooms = 1009, .max_rooms = 1009}, 1),
               std::invalid_argument);
}

TEST(Generator, EachHardOptionDoesItsOwnHarmAndLeavesTheCastleWinnable) {
  const Size size{2, 8, 8};
  const Survey alike = survey_of({.size = size, .look_alike = 0.5}, 20);
  EXPECT_NEAR(alike.alike / alike.rooms, 0.48, 0.05);
  EXPECT_EQ(alike.one_way + alike.crooked, 0);
  const Survey one_way = survey_of({.size = size, .one_way = 0.3}, 20);
  EXPECT_GT(one_way.one_way / one_way.doors, 0.1);
  EXPECT_EQ(one_way.alike + one_way.crooked, 0);
  const Survey twisted = survey_of({.size = size, .twisted = 0.2}, 20);
  EXPECT_GT(twisted.crooked / twisted.doors, 0.1);
  EXPECT_EQ(twisted.alike + twisted.one_way, 0);
  survey_of({.max_rooms = 100, .look_alike = 1, .one_way = 1, .twisted = 1}, 100);
}

}  // namespace
}  // namespace castle

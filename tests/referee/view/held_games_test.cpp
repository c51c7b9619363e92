#include "referee/view/held_games.h"

#include <gmock/gmock.h>

#include <nlohmann/json.hpp>
#include <random>
#include <sstream>

namespace view {
namespace {

using testing::ElementsAre;

std::vector<arena::GameNumber> numbers_of(const std::vector<GamePlace>& places) {
  std::vector<arena::GameNumber> numbers(places.size());
  std::transform(places.begin(), places.end(), numbers.begin(), std::mem_fn(&GamePlace::game));
  return numbers;
}

std::vector<arena::GameNumber> numbers_of(const HeldGames& held) {
  std::vector<arena::GameNumber> numbers;
  for (const std::string& block : held.blocks) {
    std::istringstream listed(block.substr(block.find("data-games=") + 12));
    for (arena::GameNumber game = 0; listed >> game;) numbers.push_back(game);
  }
  return numbers;
}

std::vector<GamePlace> places(int games, std::uint32_t bytes) {
  std::vector<GamePlace> all(games);
  for (int game = 1; game <= games; ++game) all[game - 1] = {game, 0, bytes};
  return all;
}

// It takes about `bytes` when it is packed.
viewer::PageData noise(arena::GameNumber game, std::size_t bytes) {
  std::mt19937 random(game);
  std::string text(bytes, '\0');
  for (char& letter : text) letter = static_cast<char>(']' + random() % 32);
  return viewer::PageData(base::Json{{"noise", text}});
}

TEST(GameList, WantsForfeitsThenFeaturedGamesThenEachPlayersLosses) {
  GameList list;
  for (int game = 1; game <= 3000; ++game)
    list.add({game, false, {}, {}}, {{}, {}, "flag", 0, 0, 0});
  list.add({3001, true, {}, {}}, {{}, {}, "crash", 0, 2, 1});
  list.add({3002, false, {}, {}}, {{}, {}, "flag", 0, 0, 1});
  list.add({3003, false, {}, {}}, {{}, {}, "repetition", 0, 1, -1});
  std::vector<arena::GameNumber> order = numbers_of(list.wanted({2999, 7}));
  EXPECT_EQ(order.size(), kMostGamesHeld);
  EXPECT_THAT(order, testing::Not(testing::Contains(3003)));
  order.resize(6);
  EXPECT_THAT(order, ElementsAre(3001, 2999, 7, 1, 3002, 2));
}

TEST(HeldGames, StopAtTheLimitAndPassOverADamagedGameAndAHugeOne) {
  const Drawer draw = [](const GamePlace& place, int /*odds_tolerance*/) {
    if (place.game == 2) throw base::FormatError("game 2 is damaged");
    return noise(place.game, place.game == 1 ? 30'000 : 5000);
  };
  const HeldGames held = hold_games(places(9, 1'000'000), draw, 0, {}, {.most_bytes = 15'000});
  EXPECT_THAT(numbers_of(held), ElementsAre(3, 4, 5));
}

TEST(HeldGames, HaveTheFinestOddsThatFit) {
  const Drawer draw = [](const GamePlace& place, int tolerance) {
    return noise(place.game, 2000 / (1 + tolerance));
  };
  for (const auto& [room, tolerance] : {std::pair{250'000U, 0}, {60'000U, 3}, {1000U, 8}}) {
    const HeldGames held = hold_games(places(100, 5000), draw, 0, {}, {.usual_bytes = room});
    EXPECT_EQ(held.odds_tolerance, tolerance);
    EXPECT_EQ(numbers_of(held).size(), 100U);
  }
  const Drawer no_odds = [](const GamePlace& place, int) { return noise(place.game, 100); };
  EXPECT_EQ(hold_games(places(100, 5000), no_odds, 0, {}, {.usual_bytes = 1}).odds_tolerance, 0);
}

}  // namespace
}  // namespace view

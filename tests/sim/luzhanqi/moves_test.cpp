#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include "tests/sim/luzhanqi/plain_rules.h"
#include "tests/sim/luzhanqi/playout.h"

namespace luzhanqi {
namespace {

TEST(Board, HasTheLinksOfTheRules) {
  int roads = 0;
  int rails = 0;
  for (const Square a : Squares(kBoard)) {
    roads += count_of(links(a));
    rails += count_of(rail_links(a.bit()));
    for (const Square b : Squares(kBoard)) {
      EXPECT_EQ(b.in(links(a)), plain::linked(a, b)) << to_string({a, b});
      EXPECT_EQ(b.in(rail_links(a.bit())), plain::railroad(a, b)) << to_string({a, b});
    }
  }
  EXPECT_EQ(roads, 2 * 133);
  EXPECT_EQ(rails, 2 * 35);
}

TEST(Board, PathsFollowTheRailroad) {
  const auto path = [](std::string_view text, Bitboard occupied) {
    std::string names;
    for (const Square each : path_of(move_of(text), occupied | move_of(text).from.bit()))
      names += to_string(each);
    return names;
  };
  EXPECT_EQ(path("A4 B5", 0), "A4B5");
  EXPECT_EQ(path("A5 A8", 0), "A5A6A7A8");
  EXPECT_EQ(path("B6 D7", 0), "B6C6C7D7");
  EXPECT_EQ(path("B6 B7", named_squares({"C6", "B7"})), "B6A6A7B7");
  EXPECT_EQ(path("A1 E12", 0), "A1E12");
}

TEST(Combat, TheTableSaysWhatTheRulesSay) {
  for (const Rank attacker : kRanks) {
    if (!is_mobile(attacker)) continue;
    for (const Rank defender : kRanks)
      EXPECT_EQ(kCourseFights(attacker, defender), plain::fight(attacker, defender));
  }
}

RC_GTEST_PROP(Board, ReachFromASetIsTheUnionOfItsSquares, (std::uint64_t seed)) {
  sim::Random random(seed);
  const Bitboard half = random.next() & kBoard;
  const Bitboard occupied = half & random.next();
  const Bitboard from =
      first_square(random.next() | 1U << 30).bit() | Square(random.below(kSquares)).bit();
  Bitboard reach = 0;
  for (const Square each : Squares(from)) reach |= straight_reach(each, occupied);
  RC_ASSERT(straight_reach_from_any(from, occupied) == reach);
}

RC_GTEST_PROP(Moves, TheFastGeneratorAgreesWithThePlainOne, (std::uint64_t seed)) {
  Game game(random_setups(seed));
  sim::Random random(~seed);
  play_out(game, seed, 300, [&](const Ply& /*ply*/) {
    const Position& position = game.position();
    const std::vector<Move> expected = plain::legal_moves(position);
    const auto is_legal = [&](Move each) {
      return std::count(expected.begin(), expected.end(), each) == 1;
    };
    const Moves moves = position.legal_moves();
    RC_ASSERT(moves.size() == static_cast<int>(expected.size()));
    RC_ASSERT(position.has_legal_move() == !expected.empty());
    if (!random.chance(0.1)) return;
    RC_ASSERT(sorted_names(moves) == sorted_names(expected));
    int index = 0;
    for (const Move each : moves) RC_ASSERT(each == moves[index++] && !position.fault_of(each));
    const Square from = expected.empty() ? Square() : expected.back().from;
    for (const Square to : Squares(kBoard))
      RC_ASSERT(!position.fault_of({from, to}) == is_legal({from, to}));
  });
}

}  // namespace
}  // namespace luzhanqi

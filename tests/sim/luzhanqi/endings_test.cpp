// The endings that the vectors do not cover.
#include <gtest/gtest.h>

#include "sim/luzhanqi/message_reader.h"
#include "tests/sim/luzhanqi/playout.h"
#include "tests/support/loop_bound.h"

namespace luzhanqi {
namespace {

// Captains on C3 and C5, which can walk round each other through the camps.
Game quiet_game(int max_quiet = kCourseRules.max_quiet) {
  const std::vector<Placement> fixed{{square_at("C3"), Rank::Captain},
                                     {square_at("C5"), Rank::Captain},
                                     {square_at("A6"), Rank::Major}};
  sim::Random random(1);
  const Setup setup = complete_setup(fixed, random);
  return Game({setup, setup}, {.max_quiet = max_quiet});
}

// Each seat repeats its moves, given in its own frame, until the game ends.
Result repeat(Game& game, const std::vector<std::string>& first,
              const std::vector<std::string>& second) {
  for (std::size_t ply = 0; !game.result(); ++ply) {
    const auto& moves = game.to_move() == Seat::First ? first : second;
    const Move next = seen_by(game.to_move(), move_of(moves[ply / 2 % moves.size()]));
    if (game.position().fault_of(next)) throw std::logic_error("illegal " + to_string(next));
    game.play(next);
  }
  return *game.result();
}

const Result kRepetition{std::nullopt, Reason::Repetition};
const std::vector<std::string> kToAndFro{"C3 C4", "C4 C3"};

TEST(Repetition, TheStartingArrangementIsNotCounted) {
  Game game = quiet_game();
  EXPECT_EQ(repeat(game, kToAndFro, kToAndFro), kRepetition);
  // Counting it would end the game at ply 36. The one after ply 1 comes a tenth time at ply 37.
  EXPECT_EQ(game.plies(), 37);
}

TEST(Repetition, EqualRanksThatSwapPlacesMakeAnotherArrangement) {
  Game game = quiet_game();
  const std::vector<std::string> swap{"C3 B3", "C5 C4", "C4 C3", "B3 C4", "C4 D5", "D5 C5"};
  EXPECT_EQ(repeat(game, swap, swap), kRepetition);
  EXPECT_EQ(game.plies(), 1 + 9 * 24);
}

TEST(Repetition, WhoseTurnItIsDoesNotMatter) {
  // Player 1 walks a triangle, so each arrangement comes twice in 12 plies: once for each turn.
  Game game = quiet_game();
  EXPECT_EQ(repeat(game, {"C3 C4", "C4 B3", "B3 C3"}, kToAndFro), kRepetition);
  EXPECT_EQ(game.plies(), 4 * 12 + 7);
}

TEST(Repetition, AnAttackStartsTheCountAfreshWithItsOwnArrangement) {
  Game game = quiet_game();
  game.play(move_of("A6 A7"));
  game.play(seen_by(Seat::Second, move_of("A6 A7")));
  EXPECT_EQ(repeat(game, kToAndFro, kToAndFro), kRepetition);
  EXPECT_EQ(game.plies(), 2 + 36);
}

TEST(QuietLimit, DrawsAfterThatManyPliesWithoutAnAttack) {
  Game game = quiet_game(20);
  game.play(move_of("A6 A7"));
  game.play(seen_by(Seat::Second, move_of("A6 A7")));
  EXPECT_EQ(repeat(game, kToAndFro, kToAndFro), (Result{std::nullopt, Reason::QuietLimit}));
  EXPECT_EQ(game.plies(), 22);
}

TEST(QuietLimit, Is400UnlessLiftedAndNoGameIsEndless) {
  const auto plies_without_attacking = [](Game game) {
    sim::Random random(3);
    for (test::LoopBound bound(10 * kMostPlies); !game.result(); bound.count()) {
      const Moves moves = game.position().legal_moves();
      const Move next = moves[random.below(moves.size())];
      if (!next.to.in(game.position().arrangement().occupied())) game.play(next);
    }
    return game.plies();
  };
  EXPECT_EQ(plies_without_attacking(quiet_game()), 400);
  EXPECT_EQ(plies_without_attacking(quiet_game(0)), kMostPlies);
}

TEST(Repetitions, KeepsItsCountsAsItGrows) {
  Repetitions repetitions;
  for (int round = 1; round <= 2; ++round) {
    for (std::uint64_t i = 0; i < 3000; ++i)
      ASSERT_EQ(repetitions.record(i * 64, Outcome::Move), round);
  }
  EXPECT_EQ(repetitions.record(0, Outcome::Tie), 1);
  EXPECT_EQ(repetitions.count(64), 0);
}

}  // namespace
}  // namespace luzhanqi

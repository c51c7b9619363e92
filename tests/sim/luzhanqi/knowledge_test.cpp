#include "sim/luzhanqi/knowledge.h"

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include "tests/sim/luzhanqi/exact_odds.h"
#include "tests/sim/luzhanqi/playout.h"

namespace luzhanqi {
namespace {

bool is_an_army(Setup army) {
  Setup sorted = Deductions().witness();
  std::sort(army.begin(), army.end());
  std::sort(sorted.begin(), sorted.end());
  return army == sorted;
}

RC_GTEST_PROP(Knowledge, NeverRulesOutTheTrueArmy, (std::uint64_t seed)) {
  const auto setups = random_setups(seed);
  Game game(setups);
  std::array seats{Knowledge(Seat::First, setups[0]), Knowledge(Seat::Second, setups[1])};
  play_out(game, seed, 400, [&](const Ply& ply) {
    bool possible = true;
    for (Knowledge& knowledge : seats) {
      for (const Event& event : game.events_for(knowledge.seat(), ply)) knowledge.hear(event);
      const luzhanqi::Setup& truth = setups[1 - index_of(knowledge.seat())];
      for (int slot = 0; slot < kArmySize; ++slot) {
        possible &= contains(knowledge.deductions().possible(slot), truth[slot]);
      }
      possible &= knowledge.deductions().contradictions() == 0;
    }
    RC_ASSERT(possible);
    if (game.result() || game.plies() % 25 != 0) return;

    // Imagining the true army gives the true position, and what the opponent truly knows.
    const Knowledge& mover = seats[index_of(game.to_move())];
    const Knowledge& other = seats[1 - index_of(game.to_move())];
    const auto legal = sorted_names(game.position().legal_moves());
    RC_ASSERT(sorted_names(mover.legal_moves(), mover.seat()) == legal);
    RC_ASSERT(sorted_names(mover.imagined_position(other.setup()).legal_moves()) == legal);
    const Knowledge imagined = mover.imagined_opponent(other.setup());
    RC_ASSERT(imagined.deductions().possible() == other.deductions().possible());
    RC_ASSERT(imagined.arrangement().hash() == other.arrangement().hash());
  });
}

RC_GTEST_PROP(Deductions, KeepExactlyTheRanksThatSomeArmyHas, (std::uint64_t seed)) {
  sim::Random random(seed);
  const luzhanqi::Setup truth = random_setup(random);
  Deductions deductions;
  auto evidence = deductions.possible();
  for (int i = 0; i < 60; ++i) {
    const int slot = random.below(kArmySize);
    const RankSet ranks = (random.next() & kAllRanks) | only(truth[slot]);
    evidence[slot] &= ranks;
    deductions.narrow(slot, ranks);
  }
  const auto odds = plain::exact_odds(evidence);
  for (int slot = 0; slot < kArmySize; ++slot) {
    RankSet counted = 0;
    for (const Rank rank : kRanks) counted |= odds[slot][index_of(rank)] > 0 ? only(rank) : 0;
    RC_ASSERT(deductions.possible(slot) == counted);
  }
}

class Deducing : public testing::Test {
 protected:
  void tell(Seat mover, std::string_view text, Outcome outcome = Outcome::Move) {
    knowledge_.hear(MoveResult{mover, move_of(text), outcome});
  }
  // Of the enemy piece that started there.
  std::string ranks(std::string_view start) const {
    std::string symbols;
    for (const Rank rank : kRanks) {
      if (contains(knowledge_.deductions().possible(slot_of(square_at(start).turned())), rank))
        symbols += symbol_of(rank);
    }
    return symbols;
  }

  static luzhanqi::Setup ours() {
    sim::Random random(1);
    return complete_setup({{{square_at("A6"), Rank::General},
                            {square_at("C6"), Rank::Bomb},
                            {square_at("E6"), Rank::FieldMarshal}}},
                          random);
  }
  Knowledge knowledge_{Seat::First, ours()};
};

TEST_F(Deducing, FromPlacementAndMovement) {
  EXPECT_EQ(ranks("A7"), "123456789");
  EXPECT_EQ(ranks("B12"), "FLB123456789");
  EXPECT_EQ(ranks("B11"), "LB123456789");
  tell(Seat::Second, "B11 B10");
  EXPECT_EQ(ranks("B11"), "B123456789");
  tell(Seat::Second, "A7 B8");
  tell(Seat::Second, "A8 A7");
  tell(Seat::Second, "A7 A8");
  EXPECT_EQ(ranks("A8"), "B123456789");
  tell(Seat::Second, "B7 C8");
  tell(Seat::Second, "A8 B7");
  EXPECT_EQ(ranks("A8"), "1");
}

TEST_F(Deducing, FromOutcomesAndCounts) {
  tell(Seat::First, "A6 A7", Outcome::Loss);
  EXPECT_EQ(ranks("A7"), "9");
  EXPECT_EQ(ranks("B7"), "12345678");
}

TEST_F(Deducing, FromAFlagShownOrNot) {
  tell(Seat::First, "C6 C7", Outcome::Tie);
  EXPECT_EQ(ranks("C7"), "12345678");
  knowledge_.hear(FlagShown{Seat::First, flag_square(ours())});
  knowledge_.hear(FlagShown{Seat::Second, square_at("D12")});
  tell(Seat::First, "E6 E7", Outcome::Tie);
  EXPECT_EQ(ranks("E7"), "9");
  EXPECT_EQ(ranks("D12"), "F");
  EXPECT_EQ(ranks("B12"), "LB12345678");
}

TEST_F(Deducing, GivesWayToOtherHouseRules) {
  tell(Seat::First, "E6 E7", Outcome::Loss);
  EXPECT_EQ(knowledge_.deductions().contradictions(), 1);
  tell(Seat::First, "A6 A7", Outcome::Loss);
  EXPECT_EQ(ranks("A7"), "9");
  EXPECT_TRUE(is_an_army(knowledge_.deductions().witness()));
}

RC_GTEST_PROP(Knowledge, AlwaysHasAnArmyWhateverItIsTold, (std::uint64_t seed)) {
  sim::Random random(seed);
  Knowledge knowledge(Seat::Second, random_setup(random));
  const auto anywhere = [&] { return Square(random.below(kSquares)); };
  for (int i = 0; i < 150; ++i) {
    if (random.chance(0.1)) knowledge.hear(FlagShown{kSeats[random.below(2)], anywhere()});
    knowledge.hear(
        MoveResult{kSeats[random.below(2)], {anywhere(), anywhere()}, kOutcomes[random.below(5)]});
  }
  const Deductions& deductions = knowledge.deductions();
  RC_ASSERT(is_an_army(deductions.witness()));
  for (int slot = 0; slot < kArmySize; ++slot) {
    RC_ASSERT(contains(deductions.possible(slot), deductions.witness()[slot]));
  }
}

}  // namespace
}  // namespace luzhanqi

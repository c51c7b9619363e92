#include "player/luzhanqi/engine/belief.h"

#include <gtest/gtest.h>

#include <cmath>
#include <numeric>

#include "player/luzhanqi/network/belief_network.h"
#include "tests/player/luzhanqi/table.h"
#include "tests/sim/luzhanqi/exact_odds.h"

namespace luzhanqi {
namespace {

TEST(Belief, GivesOddsToExactlyThePossibleRanksAndSamplesOnlyArmiesThatFit) {
  BeliefNetwork network(*shipped_weights());
  for (int plies = 0; plies < 160; plies += 5) {
    const Scene scene = scene_after(plies, plies);
    const Knowledge& knowledge = scene.mover.perception.knowledge();
    const Deductions& deductions = knowledge.deductions();
    const ArmyOdds odds = network.odds({scene.mover.perception, scene.mover.enemy_history});
    Belief belief(deductions, odds, plies);
    const luzhanqi::Setup army = belief.sample();
    EXPECT_TRUE(std::holds_alternative<luzhanqi::Setup>(make_setup(placements_of(army))));
    for (int slot = 0; slot < kArmySize; ++slot) {
      EXPECT_TRUE(contains(deductions.possible(slot), army[slot]));
      const Rank truth = scene.game.position().setup(opponent_of(knowledge.seat()))[slot];
      EXPECT_GT(odds[slot][index_of(truth)], 0);
      float total = 0;
      for (const Rank rank : kRanks) {
        EXPECT_EQ(odds[slot][index_of(rank)] > 0, contains(deductions.possible(slot), rank));
        total += odds[slot][index_of(rank)];
      }
      EXPECT_NEAR(total, 1, 1e-4);
    }
  }
}

TEST(Belief, WithEvenOddsSamplesAllArmiesThatFitAlike) {
  const Deductions deductions = scene_after(70, 1).mover.perception.knowledge().deductions();
  Belief belief(deductions, even_odds(deductions), 1);
  constexpr int kSamples = 3000;
  plain::ExactOdds sampled{};
  for (int i = 0; i < kSamples; ++i) {
    const luzhanqi::Setup& army = belief.sample();
    for (int slot = 0; slot < kArmySize; ++slot)
      sampled[slot][index_of(army[slot])] += 1.0 / kSamples;
  }
  const auto exact = plain::exact_odds(deductions.possible());
  for (int slot = 0; slot < kArmySize; ++slot) {
    for (int rank = 0; rank < kRankCount; ++rank)
      EXPECT_NEAR(sampled[slot][rank], exact[slot][rank], 0.04);
  }
}

TEST(Belief, AFewSuccessiveArmiesFitTheOddsBetterThanIndependentOnes) {
  const Deductions deductions = scene_after(30, 1).mover.perception.knowledge().deductions();
  const ArmyOdds odds = even_odds(deductions);
  constexpr int kSamples = 16;
  const auto squared_error = [&](auto sample) {
    ArmyOdds error = odds;
    for (int i = 0; i < kSamples; ++i) {
      const luzhanqi::Setup army = sample(i);
      for (int slot = 0; slot < kArmySize; ++slot)
        error[slot][index_of(army[slot])] -= 1.0F / kSamples;
    }
    float squares = 0;
    for (const RankOdds& piece : error) {
      for (const float gap : piece) squares += gap * gap;
    }
    return squares;
  };
  Belief belief(deductions, odds, 1);
  EXPECT_LT(squared_error([&](int /*i*/) { return belief.sample(); }),
            0.6 * squared_error([&](int i) { return Belief(deductions, odds, i).sample(); }));
}

// The log loss of the belief about an opponent's pieces, over that of the deductions alone.
double relative_loss(const std::string& opponent) {
  BeliefNetwork network(*shipped_weights());
  double believed = 0;
  double even = 0;
  for (int seed = 0; seed < 40; ++seed) {
    const Scene scene =
        play_between({player_factory("engine,nodes=1"), player_factory(opponent)}, seed, 30);
    const Perception& perception = scene.mover.perception;
    const ArmyOdds odds = network.odds({scene.mover.perception, scene.mover.enemy_history});
    for (int slot = 0; slot < kArmySize; ++slot) {
      const int truth = index_of(scene.game.position().setup(Seat::Second)[slot]);
      believed -= std::log(odds[slot][truth]);
      even -= std::log(perception.odds(kArmySize + slot)[truth]);
    }
  }
  return believed / even;
}

TEST(Belief, ReadsPlayersWithHabitsBetterThanTheDeductionsAlone) {
  EXPECT_LT(relative_loss("engine,nodes=1"), 1);
  EXPECT_LT(relative_loss("rusher"), 1);
  EXPECT_LT(relative_loss("rusher"), relative_loss("random"));
}

TEST(Belief, FollowsTheDeductionsUntilItIsRenewed) {
  Scene scene = scene_after(20, 1);
  Perception& perception = scene.mover.perception;
  perception.believe(
      BeliefNetwork(*shipped_weights()).odds({perception, scene.mover.enemy_history}));
  play_out(scene.game, 1, 120, [&](const Ply& ply) {
    perception.apply(ply);
    for (int slot = 0; slot < kArmySize; ++slot) {
      const RankOdds& odds = perception.enemy_odds()[slot];
      EXPECT_NEAR(std::accumulate(odds.begin(), odds.end(), 0.0), 1, 1e-4);
      for (const Rank rank : kRanks) {
        ASSERT_EQ(odds[index_of(rank)] > 0,
                  contains(perception.knowledge().deductions().possible(slot), rank));
      }
    }
  });
  EXPECT_EQ(perception.believed_at(), 20);
}

TEST(Evidence, HasAGraveForEachFallenEnemyThatStaysAsItWas) {
  Scene scene = opening_scene(Seat::First, 3);
  const Memory& memory = scene.mover;
  std::vector<Code> first_past;
  play_out(scene.game, 3, 200, [&](const Ply& ply) {
    if (scene.game.result()) return;
    for (const Event& event : scene.game.events_for(Seat::First, ply)) scene.mover.hear(event);
    const Evidence evidence(memory.perception, memory.enemy_history);
    ASSERT_EQ(evidence.grave_count,
              kArmySize - count_of(memory.perception.knowledge().arrangement().occupied(kFar)));
    if (evidence.grave_count == 0) return;
    const std::vector past(evidence.graves.begin(), evidence.graves.begin() + History::kFeatures);
    if (first_past.empty()) first_past = past;
    ASSERT_EQ(past, first_past);
  });
  EXPECT_FALSE(first_past.empty());
}

TEST(History, IsTheSameFromBothSeats) {
  const auto setups = random_setups(2);
  Game game(setups);
  std::array memories{Memory(Seat::First, setups[0]), Memory(Seat::Second, setups[1])};
  play_out(game, 2, 120, [&](const Ply& ply) {
    for (const Seat seat : kSeats) {
      for (const Event& event : game.events_for(seat, ply)) memories[index_of(seat)].hear(event);
    }
  });
  for (int slot = 0; slot < kArmySize; ++slot) {
    EXPECT_EQ(memories[0].own_history.describe(slot), memories[1].enemy_history.describe(slot));
    EXPECT_EQ(memories[1].own_history.describe(slot), memories[0].enemy_history.describe(slot));
  }
}

TEST(History, FilesAMoveUnderThePieceThatMadeIt) {
  Memory memory(Seat::First, random_setups(1)[0]);
  memory.hear(MoveResult{Seat::First, move_of("A3 B3"), Outcome::Move});
  memory.hear(MoveResult{Seat::Second, move_of("A8 B8"), Outcome::Move});
  const auto filed = [&](const char* square, int part) {
    const auto features = memory.enemy_history.describe(
        slot_of(memory.perception.knowledge().arrangement().piece_at(square_at(square))));
    const auto* first = features.begin() + part * History::kTraits;
    return std::vector(first, first + History::kTraits);
  };
  const std::vector<Code> nothing(History::kTraits, kZeroCode);
  // The mover left the one situation that it had met, for another.
  EXPECT_EQ(filed("B8", 1), filed("B8", 0));
  EXPECT_NE(filed("B8", 2), filed("B8", 1));
  EXPECT_NE(filed("B8", 2), nothing);
  EXPECT_NE(filed("E8", 0), nothing);
  EXPECT_EQ(filed("E8", 1), nothing);
  EXPECT_EQ(filed("E8", 2), nothing);
}

}  // namespace
}  // namespace luzhanqi

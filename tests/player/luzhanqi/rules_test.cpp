// The players under rules other than the course's, and on a clock for the whole game.
#include <gtest/gtest.h>

#include "player/luzhanqi/engine/rollout.h"
#include "player/luzhanqi/engine/search.h"
#include "player/luzhanqi/engine/thinking_time.h"
#include "player/luzhanqi/network/survey.h"
#include "player/luzhanqi/quiet_limit.h"
#include "tests/player/luzhanqi/table.h"

namespace luzhanqi {
namespace {

using namespace std::chrono_literals;

bool is_attack_in(const Position& position, Move move) {
  return move.to.in(position.arrangement().occupied());
}

bool has_attack_in(const Position& position) {
  bool found = false;
  for (const Move move : position.legal_moves()) found |= is_attack_in(position, move);
  return found;
}

TEST(HouseRule, ALandmineThatStaysNeedsNothingButTheRulesValue) {
  Rules rules;
  rules.fights.set_landmine_attacks(Outcome::Loss);
  int repulses = 0;
  for (int seed = 0; seed < 12; ++seed) {
    const auto [game, memory] = play_between(
        {player_factory(seed % 4 == 0 ? "engine,nodes=1" : "rusher"), player_factory("greedy")},
        seed, {}, rules);
    const Knowledge& knowledge = memory.perception.knowledge();
    EXPECT_EQ(knowledge.deductions().contradictions(), 0);
    for (const Knowledge::Fight& fight : knowledge.fights()) {
      if (game.position().rank_of(fight.defender) != Rank::Landmine ||
          game.position().rank_of(fight.attacker) <= Rank::Engineer)
        continue;
      ++repulses;
      EXPECT_EQ(fight.outcome, Outcome::Loss);
      EXPECT_TRUE(contains(knowledge.possible_ranks(fight.defender), Rank::Landmine));
    }
  }
  EXPECT_GT(repulses, 0);
}

TEST(HouseRule, TheFeaturesFollowTheFightsFromOnePositionToTheNext) {
  const auto marshal_loses = [](const Rules& rules) {
    const Scene scene = opening_scene(Seat::First, 1, rules);
    return Survey(scene.mover.perception)
        .matchups.between(Rank::FieldMarshal, square_at("A11"))[kLoses];
  };
  EXPECT_EQ(marshal_loses(kCourseRules), 0);
  EXPECT_GT(marshal_loses(kCcgcRules), 0);
  EXPECT_EQ(marshal_loses(kCourseRules), 0);
}

TEST(QuietLimitThatLoses, FallsOnTheSeatThatMovedFirstAfterTheLastAttack) {
  for (const int plies : {0, 1, 29, 30}) {
    EXPECT_EQ(
        must_attack_in_time(scene_after_waiting(plies, 1, kCcgcRules).mover.perception.knowledge()),
        plies % 2 == 0);
    EXPECT_FALSE(must_attack_in_time(scene_after_waiting(plies, 1).mover.perception.knowledge()));
  }
}

TEST(QuietLimitThatLoses, MakesTheEngineAttackOnTheLastPly) {
  for (std::uint64_t seed = 0; seed < 10; ++seed) {
    const auto [game, memory] = scene_after_waiting(30, seed, kCcgcRules);
    for (const std::uint64_t nodes : {1, 40}) {
      const Move move =
          choose_move(memory, {.weights = *shipped_weights(), .nodes = nodes}).move.value();
      EXPECT_EQ(is_attack_in(game.position(), move), has_attack_in(game.position()));
    }
  }
}

TEST(QuietLimitThatLoses, IsALossInARollout) {
  const auto [game, memory] = scene_after_waiting(30, 1, kCcgcRules);
  Rollouts rollouts(memory, memory.perception, *shipped_weights(), fastest_kernels());
  rollouts.imagine(game.position().setup(Seat::Second), {});
  for (const Move move : game.position().legal_moves()) {
    if (is_attack_in(game.position(), move)) continue;
    EXPECT_EQ(rollouts.play(move, 2, 1).win_chance, 0);
  }
}

TEST(QuietLimitThatLoses, AMoveStraysIfNoUnmovedEnemyCanBeReachedInTime) {
  // The enemy's front line has all moved, so any other target is two moves away at least.
  const auto strays_with = [](int plies_left) {
    Rules rules = kCcgcRules;
    rules.max_quiet = 20 + plies_left;
    sim::Random random(1);
    const std::vector<Placement> scout{{square_at("C3"), Rank::Captain},
                                       {square_at("A6"), Rank::Major}};
    Knowledge knowledge(Seat::First, complete_setup(scout, random), rules);
    int turn = 0;
    for (const char* step : {"A7 B8", "B8 A7", "B7 B8", "B8 B7", "C7 B8", "B8 C7", "D7 D8", "D8 D7",
                             "E7 D8", "D8 E7"}) {
      knowledge.apply({Seat::First, move_of(turn++ % 2 == 0 ? "C3 C4" : "C4 C3")});
      knowledge.apply({Seat::Second, move_of(step)});
    }
    return strays_from_targets(knowledge, move_of("C3 C4"));
  };
  EXPECT_TRUE(strays_with(3));
  EXPECT_FALSE(strays_with(5));
  EXPECT_FALSE(strays_with(2)) << "the last ply is the opponent's";
}

struct Foresight {
  int dodges = 0;
  int traps = 0;
};

// Under a limit this short, every position after an attack is three plies from it.
void check_foresight(const Game& game, const Knowledge& knowledge, Foresight& seen) {
  for (const Move move : game.position().legal_moves()) {
    if (is_attack_in(game.position(), move)) continue;
    Position next = game.position();
    next.play(move);
    if (wins_by_quiet_limit(knowledge, move)) {
      ++seen.traps;
      EXPECT_FALSE(has_attack_in(next));
    }
    if (knowledge.quiet_plies() != 0) continue;
    for (const Move reply : next.legal_moves()) {
      Position last = next;
      if (last.play(reply).outcome != Outcome::Move || has_attack_in(last)) continue;
      ++seen.dodges;
      EXPECT_TRUE(risks_quiet_limit(knowledge, move));
    }
  }
}

TEST(QuietLimitThatLoses, EveryDodgeIsForeseenAndEveryTrapIsReal) {
  Rules rules = kCcgcRules;
  rules.max_quiet = 3;
  Foresight seen;
  for (std::uint64_t seed = 0; seed < 30; ++seed) {
    const auto setups = random_setups(seed);
    // Without the limit the game goes on, into the open positions that have dodges and traps.
    Game game(setups, {.fights = rules.fights});
    Knowledge knowledge(Seat::First, setups[0], rules);
    play_out(game, seed, 300, [&](const Ply& ply) {
      knowledge.apply(ply);
      if (!game.result() && game.to_move() == Seat::First && knowledge.quiet_plies() < 2)
        check_foresight(game, knowledge, seen);
    });
  }
  EXPECT_GT(seen.dodges, 0);
  EXPECT_GT(seen.traps, 0);
}

TEST(GameTime, ThinkingUsesMostOfTheClockInAnOrdinaryGameAndNeverAllOfIt) {
  for (const std::chrono::nanoseconds whole : {1s, 60s, 1800s}) {
    auto left = whole;
    for (int move = 1; move <= 1000; ++move) {
      left -= share_of_clock(left, whole);
      ASSERT_TRUE(move < 60 || left < whole / 2);
    }
    EXPECT_GE(left, std::min<std::chrono::nanoseconds>(whole / 3, 10s));
  }
}

}  // namespace
}  // namespace luzhanqi

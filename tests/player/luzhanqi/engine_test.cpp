#include <gtest/gtest.h>

#include "player/luzhanqi/analyst.h"
#include "player/luzhanqi/engine/race.h"
#include "player/luzhanqi/network/impatience.h"
#include "player/luzhanqi/training/parameters.h"
#include "tests/player/luzhanqi/table.h"

namespace luzhanqi {
namespace {

TEST(Strength, TheScriptedPlayersBeatRandomPlay) {
  EXPECT_GT(score_of("greedy", "random", 60), 0.9);
  EXPECT_GT(score_of("rusher", "random", 60), 0.9);
}

// The floors are far below what the shipped weights reach, so that any competent ones pass.
TEST(Strength, ThePolicyAloneBeatsEachSparringPlayer) {
  for (const char* name : {"random", "greedy", "rusher"}) {
    EXPECT_GT(score_of("engine,nodes=1", name, 40), 0.6) << name;
  }
}

TEST(Engine, OnANodeBudgetOneSeedGivesOneGameWhateverTheThreads) {
  const auto game_with = [](int threads) {
    const PlayerFactory engine = [threads](PlayerContext context) {
      context.threads = threads;
      return make_player("engine,nodes=60", context);
    };
    const Game game = play_between({engine, player_factory("rusher")}, 3).game;
    return std::pair(game.plies(), game.position().arrangement().hash());
  };
  EXPECT_EQ(game_with(1), game_with(3));
}

TEST(Search, ChoosesALegalMoveOnThreadsWithoutTimeAndWhenStopped) {
  const Scene scene = scene_after(30, 2);
  const std::atomic<bool> stop = true;
  const Weights& weights = *shipped_weights();
  for (const SearchSettings& settings :
       {SearchSettings{.weights = weights, .nodes = 500, .threads = 3},
        SearchSettings{.weights = weights, .deadline = {}},
        SearchSettings{.weights = weights, .stop = &stop}}) {
    const Choice choice = choose_move(scene.mover, settings);
    EXPECT_FALSE(scene.game.position().fault_of(choice.move.value()));
    EXPECT_LT(choice.nodes, 1000);
  }
}

TEST(Search, TriesFewerMovesOnASmallBudget) {
  const Scene scene = scene_after(30, 2);
  ASSERT_GT(scene.game.position().legal_moves().size(), 20);
  const Choice choice = choose_move(scene.mover, {.weights = *shipped_weights(), .nodes = 60});
  EXPECT_GT(choice.nodes, 30);
  EXPECT_LT(choice.nodes, 100);
}

// With untrained weights, whose policy and value have no reason to agree.
TEST(Search, PlaysMovesFarDownThePolicysList) {
  const SharedWeights weights = initial_weights(1);
  Network network(*weights);
  int most_preferred = 0;
  for (int seed = 0; seed < 40 && most_preferred < 8; ++seed) {
    const Scene scene = scene_after(20, seed);
    const Choice choice = choose_move(scene.mover, {.weights = *weights, .nodes = 1500});
    network.look(scene.mover.perception);
    const auto moves = network.features().moves();
    const auto scores = network.move_scores();
    const auto chosen = std::find(moves.begin(), moves.end(), choice.move.value()) - moves.begin();
    const auto is_preferred = [&](float score) { return score > scores[chosen]; };
    most_preferred = std::max<int>(most_preferred, std::ranges::count_if(scores, is_preferred));
  }
  EXPECT_GE(most_preferred, 8);
}

TEST(Search, TakesAFlagThatItCanSee) {
  int chances = 0;
  for (int seed = 0; chances < 5; ++seed) {
    ASSERT_LT(seed, 10'000) << "no flag is ever shown and in reach";
    const Scene scene = scene_after(120, seed);
    const auto flag = scene.mover.perception.knowledge().shown_flag(kFar);
    const auto moves = scene.game.position().legal_moves();
    bool open = false;
    for (const Move move : moves) open |= move.to == flag;
    if (!open) continue;
    ++chances;
    EXPECT_TRUE(choose_move(scene.mover, {.weights = *shipped_weights(), .nodes = 300}).move->to ==
                flag);
  }
}

TEST(Search, ValuesTheTenthRepetitionAsADraw) {
  Scene scene = scene_after(0, 4);
  const Move step = move_of("C3 C4");
  const auto after = scene.mover.perception.knowledge().arrangement().hash_after(step);
  for (int i = 1; i < kCourseRules.repetitions; ++i)
    scene.mover.repetitions.record(after, Outcome::Move);
  const auto values = value_moves(scene.mover, step, {.weights = *shipped_weights(), .nodes = 50});
  for (const auto& [move, win_chance] : values) EXPECT_EQ(win_chance == 0.5F, move == step);
}

// In how many of 20 games the engine attacks, after this even number of plies without a fight.
int attacks_after_waiting(int plies) {
  int attacks = 0;
  for (std::uint64_t seed = 0; seed < 20; ++seed) {
    auto [game, memory] = scene_after_waiting(plies, seed);
    const Choice choice = choose_move(memory, {.weights = *shipped_weights(), .nodes = 100});
    attacks += game.play(choice.move.value()).outcome != Outcome::Move ? 1 : 0;
  }
  return attacks;
}

TEST(Search, AttacksNoLessAfterALongWait) {
  const int attacks = attacks_after_waiting(kQuietHorizon);
  EXPECT_GT(attacks, 5);
  EXPECT_GE(attacks, attacks_after_waiting(2));
}

TEST(Impatience, AWinFadesLittleWhileThereAreFightsAndMostlyOverALongWait) {
  Prospects fighting{};
  fighting[kWin] = 1;
  Prospects waiting = fighting;
  for (int ply = 0; ply < 2 * kQuietHorizon; ++ply) {
    fighting = faded(fighting, patience(ply % 8), kDraw);
    waiting = faded(waiting, patience(ply), kDraw);
  }
  EXPECT_GT(fighting[kWin], 0.95);
  EXPECT_LT(waiting[kWin], 0.05);
  EXPECT_NEAR(waiting[kWin] + waiting[kDraw], 1, 1e-4);
}

TEST(Race, EvidenceOverturnsThePolicyAndEndsTheRace) {
  Race race({{move_of("A6 A7"), 1}, {move_of("E6 E7"), 0}});
  sim::Random random(1);
  int rounds = 0;
  for (; race.running().size() > 1 && rounds < 1000; ++rounds) {
    const auto luck = static_cast<float>(0.8 * random.unit());
    race.add({RolloutResult{2 * luck - 1, luck}, RolloutResult{2 * luck - 0.8F, luck + 0.1F}});
    race.drop_stragglers(0);
  }
  EXPECT_EQ(race.running(), std::vector{1});
  EXPECT_LT(rounds, 30);
}

TEST(Race, ASmallGainOverrulesThePolicyOnlyAfterManyRoundsAndNotInARush) {
  const auto overrules = [](float gain, int rounds, float rush) {
    Race race({{move_of("A6 A7"), 4}, {move_of("E6 E7"), 0}}, rush);
    while (race.rounds() < rounds) race.add({RolloutResult{0, 0.5F}, RolloutResult{gain, 0.5F}});
    return race.running().front() == 1;
  };
  EXPECT_FALSE(overrules(0.02F, 16, 0));
  EXPECT_TRUE(overrules(0.02F, 200, 0));
  EXPECT_FALSE(overrules(0.01F, 200, 0));
  EXPECT_FALSE(overrules(0.02F, 200, 1));
  EXPECT_TRUE(overrules(0.2F, 200, 1));
}

TEST(Race, ACandidateThatMissesARoundIsOut) {
  Race race({{move_of("A6 A7"), 1}, {move_of("E6 E7"), 0}, {move_of("C6 C7"), 0}});
  race.add({RolloutResult{-1, 0}, std::nullopt, RolloutResult{1, 1}});
  EXPECT_EQ(race.running(), (std::vector{2, 0}));
}

TEST(Engine, PlaysOnUnderARefereeThatContradictsItsBelief) {
  int contradictions = 0;
  for (int seed = 0; seed < 6; ++seed) {
    const auto engine = make_player("engine,nodes=12", {static_cast<std::uint64_t>(seed)});
    const auto other = make_player("random", {static_cast<std::uint64_t>(seed)});
    Knowledge board(Seat::First, engine->set_up({Seat::First}));
    static_cast<void>(other->set_up({Seat::Second}));
    sim::Random dice(seed);
    for (int ply = 0; ply < 120; ++ply) {
      const Seat mover = kSeats[ply % 2];
      const auto choice = (mover == Seat::First ? engine : other)->choose({});
      if (!choice) break;
      const Move move = seen_by(mover, *choice);
      if (mover == Seat::First) {
        const auto legal = sorted_names(board.legal_moves());
        ASSERT_EQ(std::count(legal.begin(), legal.end(), to_string(move)), 1);
      }
      // Dice decide each fight, and no flag is ever shown or taken.
      const Outcome outcome = move.to.in(board.arrangement().occupied())
                                  ? kOutcomes[dice.between(1, 3)]
                                  : Outcome::Move;
      board.hear(MoveResult{mover, move, outcome});
      engine->hear(MoveResult{mover, move, outcome});
      other->hear(MoveResult{mover, seen_by(Seat::Second, move), outcome});
    }
    contradictions += board.deductions().contradictions();
  }
  EXPECT_GT(contradictions, 0);
}

TEST(Analyst, FindsAPlantedBlunderAndDoesNotBlameTheWinningMove) {
  // The enemy's flag is shown and in reach, and any other move leaves ours to be taken.
  int cases = 0;
  for (int seed = 0; cases < 3; ++seed) {
    ASSERT_LT(seed, 2000) << "no game ends in a race";
    const std::array rushers{player_factory("rusher"), player_factory("rusher")};
    const Scene end = play_between(rushers, seed);
    if (end.game.result()->winner != Seat::First || end.game.plies() % 2 == 0) continue;
    const auto [game, memory] = play_between(rushers, seed, end.game.plies() - 1);
    const Position& position = game.position();
    const Square flag = seen_by(Seat::Second, flag_square(position.setup(Seat::Second)));
    const auto moves_to = [](const Position& at, Square square) {
      std::vector<Move> moves;
      for (const Move move : at.legal_moves()) {
        if (move.to == square) moves.push_back(move);
      }
      return moves;
    };
    const auto wins = moves_to(position, flag);
    if (wins.empty() || !memory.perception.knowledge().shown_flag(kFar)) continue;
    for (const Move blunder : position.legal_moves()) {
      Position after = position;
      if (after.play(blunder).outcome != Outcome::Move ||
          moves_to(after, flag_square(position.setup(Seat::First))).empty()) {
        continue;
      }
      const auto loss_of = [&, &seen = memory](Move move) {
        const auto found = judge_move(seen, move, {.weights = *shipped_weights(), .nodes = 300});
        return found.win_chance - found.played.value();
      };
      EXPECT_GT(loss_of(blunder), 0.15) << seed;
      EXPECT_EQ(loss_of(wins.front()), 0) << seed;
      ++cases;
      break;
    }
  }
}

TEST(Analyst, ValuesTheMovePlayedAmongTheBestAndRepeatsItself) {
  const Analyst analyst(Seat::First, random_setups(1)[0]);
  for (const Move played : {move_of("C3 C4"), move_of("E3 D3")}) {
    const Assessment assessment = analyst.assess(played, 100);
    EXPECT_EQ(std::count_if(assessment.moves.begin(), assessment.moves.end(),
                            [&](const MoveValue& value) { return value.move == played; }),
              1);
    for (const MoveValue& value : assessment.moves)
      EXPECT_LE(value.win_chance, assessment.win_chance);
    // A page shows the advice before the move, so it must not give the move away.
    const Assessment blind = analyst.assess(std::nullopt, 100);
    for (std::size_t i = 0; i < blind.moves.size(); ++i) {
      EXPECT_EQ(blind.moves[i].win_chance, assessment.moves.at(i).win_chance);
    }
  }
}

}  // namespace
}  // namespace luzhanqi

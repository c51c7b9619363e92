// What the learner takes from a game, and the gradients that it makes of that.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <cmath>
#include <numeric>

#include "player/luzhanqi/training/learner.h"
#include "player/luzhanqi/training/schedule.h"
#include "player/luzhanqi/training/self_play.h"
#include "tests/player/luzhanqi/table.h"

namespace luzhanqi {
namespace {

using testing::Each;
using testing::FloatNear;
using testing::Pointwise;

float dot(std::span<const Reals> a, std::span<const Reals> b) {
  float sum = 0;
  for (std::size_t i = 0; i < a.size(); ++i) {
    sum = std::inner_product(a[i].begin(), a[i].end(), b[i].begin(), sum);
  }
  return sum;
}

// For each part of the weights, a step along its gradient must change the loss by the mean of the
// slopes on the way. The step is long, so that rounding evens out, and rectifiers open and close
// along it, so one slope would not do. Returns how many parts the loss depends on.
template <class Loss>
int check_gradients(Loss loss) {
  constexpr int kPoints = 4;
  const auto model = std::make_unique<Model>(initial_weights(7)->parameters());
  Learner learner(*model);
  loss(learner);
  const auto gradient = std::make_unique<Parameters>(learner.gradient());
  int checked = 0;
  for (const Part& part : kLayout.parts.all()) {
    const auto direction = gradient->of(part);
    const float length = std::sqrt(dot(direction, direction));
    if (length == 0) continue;
    const float size = std::clamp(0.6F / length, 0.02F, 1.2F);
    const auto loss_after = [&](float share) {
      model->weights.change(part, [&](std::span<Reals> rows) {
        calculus().add({rows.data()}, {direction.data()}, part.size, share * size / length);
      });
      model->transpose(part);
      std::ranges::fill(learner.gradient().of(part), Reals{});
      return loss(learner);
    };
    const double below = loss_after(-0.5F);
    float slope = 0;
    for (int point = 0; point < kPoints; ++point) {
      loss_after((point == 0 ? 0.5F : 1) / kPoints);
      slope += dot(learner.gradient().of(part), direction) / length / kPoints;
    }
    const double above = loss_after(0.5F / kPoints);
    loss_after(-0.5F);
    EXPECT_NEAR((above - below) / size, slope, 0.15 * slope + 0.01) << "part " << part.index;
    ++checked;
  }
  return checked;
}

TEST(Gradients, AgreeWithFiniteDifferencesInEveryPart) {
  std::vector<MoveExperience> moves;
  std::vector<BeliefExperience> beliefs;
  for (int seed = 0; seed < 4; ++seed) {
    const auto [game, memory] = scene_after(40, seed);
    const float chance = 2.0F / game.position().legal_moves().size();
    moves.push_back({memory.perception,
                     2,
                     chance,
                     {0.7F, 0.1F, 0.2F},
                     0.6F,
                     1.5F,
                     {{kFightTied, 0.2F, -0.5F}}});
    beliefs.push_back(
        {{memory.perception, memory.enemy_history}, game.position().setup(Seat::Second)});
  }
  sim::Random random(1);
  const SetupExperience setup{SetupNetwork(*initial_weights(7)).sample(random), 0.5F};
  const auto loss_over = [](const auto& experiences, auto... arguments) {
    return [&experiences, arguments...](Learner& learner) {
      Losses losses;
      for (const auto& experience : experiences) losses += learner.learn(experience, arguments...);
      return losses.total;
    };
  };
  const std::array setups{setup};
  EXPECT_EQ(check_gradients(loss_over(moves, 0.3F)) + check_gradients(loss_over(beliefs)) +
                check_gradients(loss_over(setups)),
            kLayout.parts.all().size());
}

TEST(Gradients, TakeAMatrixsInputsAsCutOffWhereItsCodesEnd) {
  const auto model = std::make_unique<Model>(initial_weights(7)->parameters());
  const Part& part = kLayout.value_hidden;
  const float last_code = 1.0F * kZeroCode / part.codes_per_one;
  Workspace workspace;
  Tape tape(*model);
  const auto rows = workspace.rows.take(2);
  rows[0] = kZeros;
  rows[0][0] = Row::kOne;
  rows[0][1] = static_cast<std::int16_t>(3 * last_code * Row::kOne);
  rows[0][2] = static_cast<std::int16_t>(-rows[0][1]);
  tape.transform(rows.subspan(1), {&kZeros}, {rows.data()}, model->weights.matrix(part));
  const auto score = workspace.scores.take(1);
  tape.dots(score.data(), rows.subspan(1), model->weights.table(kLayout.policy));
  tape.begin_backward(workspace);
  tape.slopes(score)[0] = 1;
  tape.backward();

  const auto slopes = tape.gradient().of(part);
  ASSERT_NE(slopes[0][0], 0);
  EXPECT_FLOAT_EQ(slopes[1][0], last_code * slopes[0][0]);
  EXPECT_FLOAT_EQ(slopes[2][0], -last_code * slopes[0][0]);
}

TEST(Future, TellsHowSoonEachPieceFellAndWhatThatCost) {
  constexpr Piece kOurs = 3;
  constexpr Piece kTheirs = kArmySize + 7;
  BySide<luzhanqi::Setup> armies{};
  armies[kNear].fill(Rank::General);
  armies[kFar].fill(Rank::MajorGeneral);
  Future future;
  future.go_back({kOurs, kTheirs, Outcome::Win}, armies);
  EXPECT_THAT(future.fates(kOurs), Pointwise(FloatNear(0.02F), Fates{0, 0, 0, 1, 1, 1}));
  EXPECT_THAT(future.fates(kTheirs), Pointwise(FloatNear(0.02F), Fates{1, 1, 1, 0, 0, 0}));
  EXPECT_THAT(future.balances(), Each(1));

  for (int ply = 0; ply < 12; ++ply) future.go_back({0, kNoPiece, Outcome::Move}, armies);
  EXPECT_NEAR(future.fates(kTheirs)[1], std::exp(-1.0), 1e-4);
  EXPECT_LT(future.balances()[0], future.balances()[1]);
  EXPECT_THAT(future.fates(1), Each(FloatNear(0, 0.02F)));
}

TEST(Pupils, KnowThatAnAttackWasTheEndOfWhoeverLostIt) {
  Store store;
  for (int seed = 0; seed < 4; ++seed) {
    static_cast<void>(play_training_game(*shipped_weights(), {kItself, {}}, {}, seed, store));
  }
  int fights = 0;
  for (const MoveExperience& each : store.moves) {
    if (!each.fight) continue;
    const Knowledge& knowledge = each.perception.knowledge();
    const Move move = knowledge.legal_moves()[each.choice];
    const auto falls_at_once = [&](Square square) {
      return each.future.fates(knowledge.arrangement().piece_at(square)).front() > 0.99F;
    };
    EXPECT_EQ(falls_at_once(move.from), each.fight->end != kFightWon);
    EXPECT_EQ(falls_at_once(move.to), each.fight->end != kFightLost);
    ++fights;
  }
  EXPECT_GT(fights, 10);
}

TEST(Schedule, AveragesAlikeHoweverTheGamesAreCutIntoRounds) {
  const auto kept = [](std::uint64_t played, std::uint64_t games) {
    return 1 - Schedule(played, false).share_of_average(games);
  };
  EXPECT_EQ(kept(0, 32), 0);
  EXPECT_NEAR(kept(1000, 30) * kept(1030, 70), kept(1000, 100), 1e-6);
}

TEST(Schedule, StartsSeasonedWeightsWhereALongTrainingWouldBe) {
  const Schedule seasoned(0, true);
  const Schedule veteran(500'000, false);
  EXPECT_EQ(seasoned.rate(), 1);
  EXPECT_FLOAT_EQ(seasoned.usual_first_rate(), veteran.usual_first_rate() * veteran.rate());
  EXPECT_EQ(seasoned.round_games(), veteran.round_games());
  EXPECT_LT(seasoned.move_temperature(), Schedule(0, false).move_temperature());
}

TEST(Pupils, ForeseeThatWinningAFightIsBetterThanLosingIt) {
  Store store;
  for (int seed = 0; seed < 10; ++seed) {
    static_cast<void>(play_training_game(*shipped_weights(), {kItself, {}}, {}, seed, store));
  }
  Network network(*shipped_weights());
  int fights = 0;
  int foreseen = 0;
  for (const MoveExperience& move : store.moves) {
    if (!move.fight) continue;
    network.look(move.perception);
    static_cast<void>(network.move_scores());
    const auto swings = network.swings(move.choice);
    ++fights;
    foreseen += swings[kFightWon] > swings[kFightLost] ? 1 : 0;
  }
  EXPECT_GT(fights, 20);
  EXPECT_GT(foreseen, 0.8 * fights);
}

TEST(Pupils, ThinOutDullMovesButKeepTheirWeight) {
  const Perception perception = scene_after(0, 1).mover.perception;
  std::vector<MoveExperience> moves(2000, {.perception = perception, .advantage = 0.01F});
  moves.back().advantage = -1;
  sim::Random random(1);
  thin_out(moves, 0, random);
  EXPECT_LT(moves.size(), 500);
  EXPECT_EQ(moves.back().advantage, -1);
  EXPECT_EQ(moves.back().weight, 1);
  double weight = 0;
  for (const MoveExperience& move : moves) weight += move.weight;
  EXPECT_NEAR(weight, 2000, 400);
}

}  // namespace
}  // namespace luzhanqi

// What the learner takes from a game, and the gradients that it makes of that.
#include <gtest/gtest.h>

#include <cmath>

#include "player/luzhanqi/training/learner.h"
#include "player/luzhanqi/training/self_play.h"
#include "tests/player/luzhanqi/table.h"

namespace luzhanqi {
namespace {

// For each part of the weights, a step along its gradient must change the loss as predicted. The
// step is long, and the loss is of many positions, so that rounding evens out. Returns how many
// parts the loss depends on.
template <class Loss>
int check_gradients(Loss loss) {
  const auto model = std::make_unique<Model>(initial_weights(7)->parameters());
  Learner learner(*model);
  loss(learner);
  const auto gradient = std::make_unique<Parameters>(learner.gradient());
  int checked = 0;
  for (const Part& part : kLayout.parts.all()) {
    float squares = 0;
    for (const Reals& row : gradient->of(part)) {
      for (const float slope : row) squares += slope * slope;
    }
    if (squares == 0) continue;
    const float length = std::sqrt(squares);
    const auto step = [&](float size) {
      model->weights.change(part, [&](std::span<Reals> rows) {
        calculus().add({rows.data()}, {gradient->of(part).data()}, part.size, size / length);
      });
    };
    const float size = std::clamp(0.1F / length, 0.01F, 0.2F);
    step(size);
    const double above = loss(learner);
    step(-2 * size);
    const double below = loss(learner);
    step(size);
    EXPECT_NEAR((above - below) / (2 * size), length, 0.15 * length + 0.03)
        << "part " << part.index;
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

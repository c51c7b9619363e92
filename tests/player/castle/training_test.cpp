#include <gmock/gmock.h>

#include "player/castle/prospect_weights.h"
#include "player/castle/training/trainer.h"
#include "tests/support/files.h"
#include "tests/support/paths.h"

namespace castle {
namespace {

TEST(CastleTraining, ALearnerFitsWhatNoLineCould) {
  sim::Random random(1);
  Learner<2> learner(random);
  const auto error_at = [&](float x) {
    return std::abs(x) - learner.network.output(learner.network.hidden({1, x}));
  };
  for (int i = 0; i < 3000; ++i) {
    for (const float x : {-1.0F, 0.0F, 1.0F})
      learner.add({1, x}, learner.network.hidden({1, x}), error_at(x));
    learner.step(0.002F);
  }
  for (const float x : {-1.0F, 0.0F, 1.0F}) EXPECT_NEAR(error_at(x), 0, 0.05);
}

TEST(CastleTraining, ASeedFixesWhatIsLearnt) {
  const auto after_a_batch = [](float rate) {
    Trainer trainer(1, kProspectNetwork);
    for (int game = 0; game < 8; ++game) EXPECT_GT(trainer.play(rate), 1);
    return trainer.network().weights;
  };
  EXPECT_EQ(after_a_batch(0.01F), after_a_batch(0.01F));
  EXPECT_NE(after_a_batch(0.01F), kProspectNetwork.weights);
}

TEST(CastleTraining, WritesTheHeaderThatIsBuiltIn) {
  EXPECT_EQ(to_header(kProspectNetwork),
            test::read_file(test::source_path("player/castle/prospect_weights.h")));
}

}  // namespace
}  // namespace castle

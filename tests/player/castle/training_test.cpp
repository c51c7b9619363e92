#include <gmock/gmock.h>

#include "player/castle/prospect_weights.h"
#include "player/castle/training/search_log.h"
#include "player/castle/training/trainer.h"
#include "tests/sim/castle/castles.h"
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

// Three rooms in a row, of which seat 0 sees these in rounds 1 and 2.
SearchLog log_of(const Castle& castle, int seats, int first, int second) {
  SearchLog log(seats, castle);
  log.add(0, 1, first);
  log.add(0, 2, second);
  return log;
}

TEST(CastleTraining, ALonePlayerIsChargedForCuttingRoomsOff) {
  const Castle castle = samples::corridor(3);
  EXPECT_LT(log_of(castle, 1, 0, 1).waste_of(0)[1], log_of(castle, 1, 1, 0).waste_of(0)[1]);
}

TEST(CastleTraining, InATeamARoomIsWorthTheRoundsThatPartnersTookToReachIt) {
  const Castle castle = samples::corridor(3);
  SearchLog log = log_of(castle, 2, 0, 1);
  log.add(1, 3, 1);
  log.add(1, 30, 0);
  EXPECT_LT(log.waste_of(0)[1], log.waste_of(0)[2] - 10);
  EXPECT_GT(log.waste_of(1)[3], 0);
}

TEST(CastleTraining, ASeedFixesWhatIsLearnt) {
  const auto after_a_batch = [](float rate) {
    Trainer trainer(1, kProspectNetwork);
    for (int game = 0; game < 16; ++game) EXPECT_GT(trainer.play(rate), 1);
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

#include "referee/host/pace.h"

#include <gtest/gtest.h>

namespace host {
namespace {

// How many answers, each after `gap`, make the game brisk; 0 if a hundred do not.
int answers_until_brisk(Pace& pace, Clock::duration gap) {
  for (int answers = 1; answers <= 100; ++answers) {
    if (pace.note_answer(pace.last_answer() + gap)) return answers;
  }
  return 0;
}

TEST(Pace, IsBriskOnlyAfterQuickAnswersInARow) {
  Pace pace;
  EXPECT_EQ(answers_until_brisk(pace, Pace::kQuickAnswer), 0);
  for (int answer = 0; answer < 100; ++answer) {
    pace.note_answer(pace.last_answer() + Pace::kQuickAnswer * (answer % 2));
    EXPECT_FALSE(pace.is_brisk());
  }
  EXPECT_EQ(answers_until_brisk(pace, {}), Pace::kQuickAnswersAtFirst);
  EXPECT_TRUE(pace.is_brisk());
}

TEST(Pace, TakesLongerToReturnEachTime) {
  Pace pace;
  const int first = answers_until_brisk(pace, {});
  pace.slow_down();
  EXPECT_FALSE(pace.is_brisk());
  EXPECT_GT(answers_until_brisk(pace, {}), first);
}

}  // namespace
}  // namespace host

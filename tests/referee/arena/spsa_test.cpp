#include "referee/tune/spsa.h"

#include <gmock/gmock.h>

#include <cmath>

#include "tests/referee/arena/simulation.h"

namespace tune {
namespace {

using testing::DoubleNear;
using testing::ElementsAre;

std::vector<Parameter> parameters_of(const std::vector<std::string>& texts) {
  std::vector<Parameter> parameters;
  parameters.reserve(texts.size());
  for (const std::string& text : texts) parameters.push_back(Parameter::parse(text));
  return parameters;
}

// Each step is a pair of won or lost games between versions whose ratings `elo_of` gives.
Values tuned_by_games(const std::vector<std::string>& texts, int steps, std::uint64_t seed,
                      double (*elo_of)(const Values&)) {
  Spsa search(parameters_of(texts), steps, seed);
  sim::Random random(seed);
  for (int step = 0; step < steps; ++step) {
    const auto [first, second] = search.versions(step);
    search.learn(step, test::TrueOdds{elo_of(first) - elo_of(second)}.play_pair(random) / 4.0);
  }
  return search.best();
}

TEST(Spsa, FindsAKnownOptimumOnAnyScaleAndBesideANumberThatDoesNothing) {
  const auto elo_of = [](const Values& at) {
    return -600 * (std::pow((at[0] - 0.007) / 0.01, 2) + std::pow((at[1] + 2000) / 10'000, 2) +
                   std::pow((at[2] - 3) / 5, 2));
  };
  for (std::uint64_t seed = 1; seed <= 10; ++seed) {
    EXPECT_THAT(tuned_by_games(
                    {"small=0.001,0,0.01", "large=4000,-5000,5000", "depth=6,1,6", "idle=0.5,0,1"},
                    2000, seed, elo_of),
                ElementsAre(DoubleNear(0.007, 0.001), DoubleNear(-2000, 1000), 3, testing::_));
  }
}

TEST(Spsa, FindsAnOptimumAtABoundAndTurnsASwitch) {
  const auto elo_of = [](const Values& at) { return 400 * at[0] - 100 * at[1]; };
  for (std::uint64_t seed = 1; seed <= 10; ++seed) {
    EXPECT_THAT(tuned_by_games({"more=0,0,1.0", "switch=1,0,1"}, 1000, seed, elo_of),
                ElementsAre(DoubleNear(1, 0.1), 0));
  }
}

TEST(Spsa, VersionsDifferInEveryNumberAndKeepToBoundsAndWholeNumbers) {
  const std::vector<Parameter> parameters =
      parameters_of({"a=1,0,1", "b=-3,-3,2", "c=0.3,0.3,0.7"});
  Spsa search(parameters, 200, 1);
  sim::Random random(2);
  for (int step = 0; step < 200; ++step) {
    const auto [first, second] = search.versions(step);
    for (std::size_t i = 0; i < parameters.size(); ++i) {
      ASSERT_NE(first[i], second[i]);
      ASSERT_GE(std::min(first[i], second[i]), parameters[i].least);
      ASSERT_LE(std::max(first[i], second[i]), parameters[i].most);
      ASSERT_THAT(value_text(first[i]),
                  testing::MatchesRegex(i < 2 ? "-?[0-3]" : "0\\.[0-9]{1,4}"));
    }
    search.learn(step, random.unit());
  }
}

TEST(Placeholders, OnlyKnownNamesInBracesAreFilled) {
  const std::string command = "awk '{print}' -v a={a} ${a} {{ab}} {a b} {a";
  EXPECT_EQ(host::filled(command, {"ab=2", "a=-1.5", "print"}),
            "awk '{print}' -v a=-1.5 ${a} {2} {a b} {a");
  EXPECT_THAT(host::placeholders_in(command), ElementsAre("print", "a", "ab"));
}

}  // namespace
}  // namespace tune

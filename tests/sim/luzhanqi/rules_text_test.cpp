#include "sim/luzhanqi/rules_text.h"

#include <gmock/gmock.h>

#include "sim/random.h"

namespace luzhanqi {
namespace {

TEST(RulesText, NamesTheNearestPresetAndWhatDiffers) {
  for (const char* text :
       {"course", "ccgc", "ccgc,max_quiet=20", "course,landmine_stays=true",
        "ccgc,landmine_stays=false", "course,attack.field_marshal.major_general=tie"}) {
    EXPECT_EQ(to_string(parse_rules(text)), text);
  }
  EXPECT_EQ(parse_rules("ccgc"), kCcgcRules);
  EXPECT_EQ(to_string_without_max_quiet(parse_rules("ccgc,max_quiet=400")), "ccgc");
}

TEST(RulesText, AnyRulesComeBackAsTheyWereWritten) {
  sim::Random random(1);
  for (int trial = 0; trial < 40; ++trial) {
    Rules rules{kCourseFights, 2 * random.below(9), random.below(500), random.chance(0.5),
                random.chance(0.5)};
    for (int changes = trial * trial; changes > 0; --changes) {
      rules.fights.set(kRanks[random.between(2, 11)], kRanks[random.between(1, 11)],
                       kOutcomes[random.between(1, 3)]);
    }
    EXPECT_EQ(parse_rules(to_string(rules)), rules) << to_string(rules);
  }
}

TEST(RulesText, AMistakeIsNamed) {
  const std::vector<std::pair<const char*, const char*>> mistakes{
      {"chess", "base must be course or ccgc"},
      {"course,mines=true", "no rule \"mines\""},
      {"course,max_quiet=-1", "max_quiet must be a whole number"},
      {"course,max_quiet=99999999999", "max_quiet must be a whole number"},
      {"course,repetitions=1", "would draw at the first move"},
      {"course,landmine_stays", "true or false"},
      {"course,max_quiet=1,max_quiet=2", "given twice"},
      {"course,attack.major.flag=loss", "any attack takes the flag"},
      {"course,attack.landmine.major=win", "an attacker that can move"}};
  for (const auto& mistake : mistakes) {
    EXPECT_THAT([&] { return parse_rules(mistake.first); },
                testing::ThrowsMessage<std::invalid_argument>(testing::HasSubstr(mistake.second)));
  }
}

}  // namespace
}  // namespace luzhanqi

#include "tests/referee/runs/lab.h"

namespace test {
namespace {

struct FailOnForfeit : Lab {
  int status_of(const std::string& command) const {
    return sh("referee " + command + " --fail-on-forfeit").status;
  }

  const std::string cheat = " 'echo nonsense' ";
};

TEST_F(FailOnForfeit, PassesRunsWithoutOne) {
  EXPECT_EQ(status_of("match builtin:random builtin:rusher --games 2" + kCalm), 0);
  EXPECT_EQ(status_of("castle builtin:dfs --size 1x2x2 --seed 1 --games 2"), 0);
  EXPECT_EQ(status_of("castle builtin:dfs --size 1x2x2 --seed 1"), 0);
}

TEST_F(FailOnForfeit, FailsEveryKindOfRunAndStillPrintsItsResult) {
  for (const std::string& run :
       {"match builtin:random" + cheat + "--games 2" + kCalm,
        "tournament builtin:random builtin:rusher" + cheat + "--games 2" + kCalm,
        "castle" + cheat + "--size 1x2x2 --games 2", "castle" + cheat + "--size 1x2x2"}) {
    const ShellResult result = sh("referee " + run + " --fail-on-forfeit --json");
    EXPECT_EQ(result.status, 1) << run << '\n' << result.err;
    EXPECT_GE(nlohmann::json::parse(result.out)["games"], 1);
  }
}

TEST_F(FailOnForfeit, CountsTheGamesThatARunHeldAlready) {
  output_of("referee match builtin:random" + cheat + "--games 2 --out run" + kCalm);
  for (const char* command : {"resume run", "report run", "merge run --out merged"}) {
    EXPECT_EQ(status_of(command), 1) << command;
  }
}

}  // namespace
}  // namespace test

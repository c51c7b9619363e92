#include "referee/isolation/core_tether.h"

#include <gtest/gtest.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>

namespace isolation {
namespace {

using host::CoreSet;

struct Sleeper {
  Sleeper() {
    while (id == 0) pause();
  }
  ~Sleeper() {
    if (id > 0 && kill(id, SIGKILL) == 0) waitpid(id, nullptr, 0);
  }

  pid_t id = fork();
};

class Tether : public testing::Test {
 protected:
  void SetUp() override {
    if (all.size() < 2) GTEST_SKIP() << "one core";
  }

  const CoreSet all = CoreSet::of(0);
  const int core = sched_getcpu();
  Sleeper player;
  CoreTether tether;
};

TEST_F(Tether, HoldsOneThreadUntilItMayWantMore) {
  tether.tie_to(core);
  EXPECT_EQ(CoreSet::of(player.id), CoreSet(core));
  const Sleeper newborn;
  ASSERT_TRUE(CoreSet(core).impose_on(newborn.id));
  tether.untie(newborn.id);
  EXPECT_EQ(CoreSet::of(player.id), all);
  EXPECT_EQ(CoreSet::of(newborn.id), all);
}

TEST_F(Tether, FreesThoseWhoseBirthWentUnseen) {
  tether.tie_to(core);
  const Sleeper newborn;
  ASSERT_TRUE(CoreSet(core).impose_on(newborn.id));
  tether.untie_all(10);
  EXPECT_EQ(CoreSet::of(player.id), all);
  EXPECT_EQ(CoreSet::of(newborn.id), all);
}

TEST_F(Tether, HoldsOnlyTheYoungestOfAFewProcesses) {
  const Sleeper second;
  tether.tie_to(core);
  EXPECT_EQ(CoreSet::of(player.id), all);
  EXPECT_EQ(CoreSet::of(second.id), CoreSet(core));
}

TEST_F(Tether, LeavesAPlayerOfManyProcessesAlone) {
  const std::array<Sleeper, 3> workers;
  tether.tie_to(core);
  for (const Sleeper& worker : workers) EXPECT_EQ(CoreSet::of(worker.id), all);
}

TEST_F(Tether, RespectsAPlayersOwnChoice) {
  const CoreSet own = all.part(all.part(0, 1) == CoreSet(core) ? 1 : 0, 1);
  ASSERT_TRUE(own.impose_on(player.id));
  tether.tie_to(core);
  tether.untie_all(10);
  EXPECT_EQ(CoreSet::of(player.id), own);
}

}  // namespace
}  // namespace isolation

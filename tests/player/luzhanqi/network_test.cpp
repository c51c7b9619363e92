#include "player/luzhanqi/network/network.h"

#include <gtest/gtest.h>

#include <cmath>
#include <set>

#include "player/luzhanqi/network/setup_network.h"
#include "tests/player/luzhanqi/table.h"
#include "tests/support/files.h"

namespace luzhanqi {
namespace {

std::vector<float> all_scores(const Memory& memory, const Kernels& kernels) {
  Network network(*shipped_weights(), kernels);
  network.look(memory.perception);
  const Evidence evidence = evidence_of(memory.perception, memory.history);
  std::vector<float> scores;
  for (const auto head :
       {network.move_scores(), network.ending_scores(), network.rank_scores(evidence)}) {
    scores.insert(scores.end(), head.begin(), head.end());
  }
  return scores;
}

TEST(Kernels, VectorOnesAgreeWithTheScalarOnesAndExactlyWithEachOther) {
  const auto& kernels = available_kernels();
  // By the kernel's word, so that a fault in the engine's own asking skips nothing.
  const std::string processor = test::read_file("/proc/cpuinfo");
  if (processor.find(" avx2") == processor.npos || processor.find(" fma") == processor.npos) {
    GTEST_SKIP() << "this processor has only the scalar kernels";
  }
  ASSERT_GT(kernels.size(), 1);
  for (int plies = 0; plies < 150; plies += 7) {
    const Memory memory = scene_after(plies, plies).mover;
    const auto scalar = all_scores(memory, *kernels.front());
    const auto vector = all_scores(memory, *kernels[1]);
    for (std::size_t i = 0; i < scalar.size(); ++i) {
      ASSERT_NEAR(vector[i], scalar[i], 1e-3 * (1 + std::abs(scalar[i]))) << plies << " plies";
    }
    EXPECT_EQ(all_scores(memory, *kernels.back()), vector);
  }
}

TEST(Network, JudgesAMirroredGameAlike) {
  const auto setups = random_setups(5);
  Game game(setups);
  Memory straight(Seat::First, setups[0]);
  Memory mirror(Seat::First, mirrored(setups[0]));
  const auto tell = [&](Memory& memory, const Ply& ply) {
    for (const Event& event : game.events_for(Seat::First, ply)) memory.hear(event);
  };
  play_out(game, 5, 40, [&](Ply ply) {
    tell(straight, ply);
    ply.move = {ply.move.from.mirrored(), ply.move.to.mirrored()};
    for (auto& flag : ply.flags_shown) {
      if (flag) flag = flag->mirrored();
    }
    tell(mirror, ply);
  });
  auto a = all_scores(straight, fastest_kernels());
  auto b = all_scores(mirror, fastest_kernels());
  std::sort(a.begin(), a.end());
  std::sort(b.begin(), b.end());
  ASSERT_EQ(a.size(), b.size());
  for (std::size_t i = 0; i < a.size(); ++i) EXPECT_NEAR(a[i], b[i], 0.01);
}

TEST(SetupNetwork, MakesLegalSetupsThatVary) {
  SetupNetwork network(*shipped_weights());
  sim::Random random(1);
  std::set<luzhanqi::Setup> seen;
  int flags_on_the_left = 0;
  for (int i = 0; i < 300; ++i) {
    const auto setup = setup_of(network.sample(random), random);
    ASSERT_TRUE(std::holds_alternative<luzhanqi::Setup>(make_setup(placements_of(setup))));
    seen.insert(setup);
    flags_on_the_left += flag_square(setup) == square_at("B1") ? 1 : 0;
  }
  EXPECT_GT(seen.size(), 100);
  EXPECT_NEAR(flags_on_the_left, 150, 35);
}

std::string refusal_of(const std::string& description) {
  try {
    static_cast<void>(player_factory(description));
  } catch (const std::invalid_argument& error) {
    return error.what();
  }
  return "accepted";
}

TEST(WeightsFiles, AreRefusedWhenDamagedOrForAnotherNetwork) {
  const test::ScratchFolder folder;
  const std::string path = folder / "weights.bin";
  const auto refusal = [&](const std::string& bytes) {
    test::write_file(path, bytes);
    return refusal_of("engine,weights=" + path);
  };
  const std::string good = encode_weights(*shipped_weights());
  const auto changed_at = [&](std::size_t at) {
    return std::string(good).replace(at, 1, 1, good[at] ^ 4);
  };
  EXPECT_LT(good.size(), 2'000'000);
  EXPECT_EQ(refusal(good), "accepted");
  EXPECT_EQ(refusal(""), path + " is not a weights file");
  EXPECT_EQ(refusal(changed_at(5000)), path + " is damaged: its checksum is wrong");
  EXPECT_TRUE(refusal(good.substr(0, 999)).starts_with(path + " is damaged: it should be"));
  EXPECT_TRUE(refusal(good + "x").starts_with(path + " is damaged: it should be"));
  EXPECT_TRUE(refusal(changed_at(8)).starts_with(path + " is for another network"));
  EXPECT_EQ(refusal_of("engine,weights=/no/such"),
            "cannot read the weights /no/such: No such file or directory");
}

TEST(Builtins, NameWhatIsWrongWithADescription) {
  EXPECT_TRUE(refusal_of("rushr").starts_with("there is no built-in player \"rushr\""));
  EXPECT_EQ(refusal_of("random,nodes=3"), "random takes no options but setup");
  EXPECT_TRUE(refusal_of("engine,depth=3").starts_with("the engine has no option \"depth\""));
  for (const char* nodes : {"0", "-1", "x", "1e3", "", "99999999999999999999"}) {
    EXPECT_TRUE(
        refusal_of(std::string("engine,nodes=") + nodes).starts_with("nodes must be a whole"))
        << nodes;
  }
}

}  // namespace
}  // namespace luzhanqi

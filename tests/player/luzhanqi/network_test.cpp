#include "player/luzhanqi/network/network.h"

#include <gtest/gtest.h>

#include <cmath>
#include <set>

#include "player/luzhanqi/network/belief_network.h"
#include "player/luzhanqi/network/setup_network.h"
#include "player/luzhanqi/network/softmax.h"
#include "player/luzhanqi/training/parameters.h"
#include "tests/player/luzhanqi/table.h"
#include "tests/support/files.h"

namespace luzhanqi {
namespace {

std::vector<float> all_scores(const Memory& memory, const Weights& weights,
                              const Kernels& kernels) {
  Network network(weights, kernels);
  BeliefNetwork beliefs(weights, kernels);
  network.look(memory.perception);
  std::vector<float> scores;
  for (const auto head : {network.move_scores(), network.ending_scores(),
                          beliefs.rank_scores({memory.perception, memory.enemy_history})}) {
    scores.insert(scores.end(), head.begin(), head.end());
  }
  return scores;
}

// So large that most numbers saturate, and sums wrap around.
SharedWeights huge_weights() {
  const auto parameters = std::make_unique<Parameters>(initial_weights(1)->parameters());
  for (Reals& row : *parameters) {
    for (float& number : row) number *= 40;
  }
  return std::make_shared<Weights>(*parameters);
}

TEST(Kernels, AllAgreeExactly) {
  const auto& kernels = available_kernels();
  // By the kernel's word, so that a fault in the engine's own asking skips nothing.
  const std::string processor = test::read_file("/proc/cpuinfo");
  if (processor.find(" avx2") == processor.npos || processor.find(" bmi2") == processor.npos) {
    GTEST_SKIP() << "this processor has only the portable kernels";
  }
  ASSERT_GT(kernels.size(), 1);
  for (const SharedWeights& weights : {shipped_weights(), huge_weights()}) {
    for (int plies = 0; plies < 150; plies += 7) {
      const Memory memory = scene_after(plies, plies).mover;
      const auto portable = all_scores(memory, *weights, *kernels.front());
      for (const Kernels* vector : std::span(kernels).subspan(1)) {
        ASSERT_EQ(all_scores(memory, *weights, *vector), portable)
            << vector->name() << " after " << plies << " plies";
      }
    }
  }
}

TEST(Kernels, AMatrixGivesNearlyWhatItsUnroundedWeightsWould) {
  const SharedWeights weights = initial_weights(1);
  const Part& part = kLayout.trunk.blocks[0].matrices[kFar];
  sim::Random random(1);
  std::array<Row, 2> in{};
  Reals expected{};
  for (int input = 0; input < part.size; ++input) {
    const int number = random.between(-2 * Row::kOne, 2 * Row::kOne);
    in[input / kWidth][input % kWidth] = number;
    for (int k = 0; k < kWidth; ++k)
      expected[k] += number * weights->parameters().of(part)[input][k];
  }
  Row out;
  fastest_kernels().transform({&out, 1}, {&kZeros}, {&in[0], &in[1]}, weights->matrix(part));
  for (int k = 0; k < kWidth; ++k) EXPECT_NEAR(out[k], expected[k], 0.03 * Row::kOne) << k;
}

TEST(Kernels, LoseNothingOfTheLargestSums) {
  sim::Random random(1);
  for (const Part& part : kLayout.parts.all()) {
    if (!part.is_matrix()) continue;
    const Matrix matrix = shipped_weights()->matrix(part);
    for (int trial = 0; trial < 30; ++trial) {
      std::vector<Code> codes(matrix.depth);
      for (Code& code : codes) code = random.chance(0.7) ? UINT8_MAX : 0;
      Row expected;
      for (int k = 0; k < kWidth; ++k) {
        int sum = 0;
        for (int i = 0; i < matrix.depth; ++i) {
          sum += (codes[i] - kZeroCode) * matrix.weights[(i / 4 * kWidth + k) * 4 + i % 4];
        }
        const auto number = static_cast<int>(static_cast<float>(sum) * matrix.columns->factors[k]);
        expected[k] = static_cast<std::int16_t>(std::clamp<int>(number, INT16_MIN, INT16_MAX));
      }
      for (const Kernels* kernels : available_kernels()) {
        Row out;
        kernels->project({&out, 1}, {&kZeros}, codes.data(), matrix);
        ASSERT_EQ(out, expected) << kernels->name() << ", part " << part.index;
      }
    }
  }
}

TEST(Softmax, FadesAsTheExponentialDoes) {
  for (int tenths = 0; tenths <= 300; ++tenths) {
    EXPECT_NEAR(fade(-tenths / 10.0F) / std::exp(-tenths / 10.0), 1, 2e-5) << tenths;
  }
  EXPECT_EQ(fade(kNever), 0);
}

TEST(Network, PlaysByWhatItBelieves) {
  // The same attack by a major general, on what is surely a captain, or surely the field marshal.
  const auto chance_of_attack_on = [](Rank rank) {
    const Perception perception =
        perception_sure_of({square_at("C7"), rank}, {{square_at("C6"), Rank::MajorGeneral}});
    Network network(*shipped_weights());
    network.look(perception);
    const auto moves = network.features().moves();
    std::vector<float> odds(moves.size());
    softmax(network.move_scores(), odds);
    return odds.at(std::ranges::find(moves, move_of("C6 C7")) - moves.begin());
  };
  EXPECT_GT(chance_of_attack_on(Rank::Captain), 10 * chance_of_attack_on(Rank::FieldMarshal));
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
  auto a = all_scores(straight, *shipped_weights(), fastest_kernels());
  auto b = all_scores(mirror, *shipped_weights(), fastest_kernels());
  std::sort(a.begin(), a.end());
  std::sort(b.begin(), b.end());
  ASSERT_EQ(a.size(), b.size());
  for (std::size_t i = 0; i < a.size(); ++i) EXPECT_NEAR(a[i], b[i], 0.15);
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
  const std::string good = encode_weights(shipped_weights()->parameters());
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

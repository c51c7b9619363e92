// referee bench
#include <fmt/core.h>

#include <CLI/CLI.hpp>
#include <iostream>
#include <nlohmann/json.hpp>

#include "referee/cli/options.h"
#include "referee/luzhanqi/cli/subcommands.h"
#include "referee/luzhanqi/workloads.h"

namespace cli {
namespace {

struct BenchArguments {
  int games = 10'000;
  std::uint64_t nodes = 2000;
  bool json = false;
};

struct Timing {
  std::uint64_t count;
  std::uint64_t per_second;
};

// `work` returns how many things it did.
template <class Work>
Timing time_work(Work work) {
  const auto start = std::chrono::steady_clock::now();
  const std::uint64_t count = work();
  const std::chrono::duration<double> time = std::chrono::steady_clock::now() - start;
  return {count, static_cast<std::uint64_t>(static_cast<double>(count) / time.count())};
}

Status run_bench(const BenchArguments& arguments) {
  using namespace luzhanqi;
  const Timing rules = time_work([&] {
    std::uint64_t plies = 0;
    for (int seed = 0; seed < arguments.games; ++seed) plies += random_playout(seed);
    return plies;
  });
  const std::vector<Memory> positions = bench_positions();
  const Timing engine = time_work([&] {
    std::uint64_t nodes = 0;
    for (const Memory& memory : positions) {
      nodes += choose_move(memory, {.weights = *shipped_weights(), .nodes = arguments.nodes}).nodes;
    }
    return nodes;
  });

  const std::string_view kernels = fastest_kernels().name();
  if (arguments.json) {
    std::cout << nlohmann::json{{"plies", rules.count},
                                {"plies_per_second", rules.per_second},
                                {"kernels", kernels},
                                {"positions_per_second", engine.per_second},
                                {"signature", engine.count}}
              << '\n';
  } else {
    std::cout << fmt::format(
        "Rules:     {} plies a second ({} plies in {} random games)\n"
        "Engine:    {} positions a second (one thread, {} kernels)\n"
        "Signature: {}\n",
        rules.per_second, rules.count, arguments.games, engine.per_second, kernels, engine.count);
  }
  return Status::Done;
}

}  // namespace

Action define_bench(CLI::App& command) {
  const auto arguments = std::make_shared<BenchArguments>();
  command.add_option("--games", arguments->games, "Random games to play")
      ->check(CLI::Range(1, 100'000'000).description(""))
      ->capture_default_str();
  command.add_option("--nodes", arguments->nodes, "The engine's budget in each position")
      ->check(CLI::Range(std::uint64_t{1}, luzhanqi::kMostNodes).description(""))
      ->capture_default_str();
  add_json_flag(command, arguments->json);
  return [arguments] { return run_bench(*arguments); };
}

}  // namespace cli

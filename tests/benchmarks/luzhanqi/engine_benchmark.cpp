// The engine's positions a second, for each set of kernels and for one and two threads.
#include <benchmark/benchmark.h>

#include "referee/luzhanqi/workloads.h"

namespace luzhanqi {
namespace {

void search_positions(benchmark::State& state, const Kernels& kernels, int threads) {
  static const std::vector<Memory> kPositions = bench_positions();
  const SearchSettings settings{
      .weights = *shipped_weights(), .nodes = 1500, .threads = threads, .kernels = kernels};
  std::uint64_t nodes = 0;
  for ([[maybe_unused]] auto pass : state) {
    for (const Memory& memory : kPositions) nodes += choose_move(memory, settings).nodes;
  }
  state.SetItemsProcessed(static_cast<std::int64_t>(nodes));
  state.SetLabel(std::string(kernels.name()));
}

void search_with_kernels(benchmark::State& state) {
  search_positions(state, *available_kernels()[state.range(0)], 1);
}

void search_on_threads(benchmark::State& state) {
  search_positions(state, fastest_kernels(), static_cast<int>(state.range(0)));
}

BENCHMARK(search_with_kernels)
    ->DenseRange(0, static_cast<int>(available_kernels().size()) - 1)
    ->Unit(benchmark::kMillisecond);
BENCHMARK(search_on_threads)->DenseRange(1, 2)->UseRealTime()->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace luzhanqi

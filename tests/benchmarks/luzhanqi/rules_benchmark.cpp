// Random games with the bitboard move generator and with the plain one, in plies a second.
#include <benchmark/benchmark.h>

#include "referee/luzhanqi/workloads.h"
#include "tests/sim/luzhanqi/plain_rules.h"

namespace luzhanqi {
namespace {

template <class Playout>
void playouts(benchmark::State& state, Playout playout) {
  std::int64_t plies = 0;
  std::uint64_t seed = 0;
  for ([[maybe_unused]] auto game : state) plies += playout(seed++);
  state.SetItemsProcessed(plies);
}

BENCHMARK_CAPTURE(playouts, bitboards, [](auto seed) { return random_playout(seed); });
BENCHMARK_CAPTURE(playouts, plain,
                  [](auto seed) { return random_playout(seed, plain::legal_moves); });

}  // namespace
}  // namespace luzhanqi

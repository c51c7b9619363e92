// The explorer's time and memory in a castle of 16,000 rooms, with the frog hidden from it until it
// has seen every room. The peak memory is the whole process's, the castle included.
#include <benchmark/benchmark.h>
#include <sys/resource.h>

#include <chrono>

#include "player/castle/explorer.h"
#include "sim/castle/game.h"
#include "sim/castle/generator.h"

namespace {

using namespace castle;
using Clock = std::chrono::steady_clock;
using Microseconds = std::chrono::duration<double, std::micro>;

void search_whole_castle(benchmark::State& state, const Blueprint& blueprint) {
  const Castle castle = generate(blueprint, 1);
  for ([[maybe_unused]] auto _ : state) {
    Game game(castle, 1, {}, 1);
    Explorer explorer(1);
    std::vector<bool> seen(castle.rooms.size());
    std::size_t rooms_seen = 0;
    Microseconds total{};
    Microseconds worst{};
    while (!game.is_over() && rooms_seen < seen.size()) {
      Prompt prompt = game.prompt(0);
      if (auto* view = std::get_if<RoomView>(&prompt)) {
        std::erase(view->items, Item{ItemKind::Frog});
        const int room = game.world().beings[0].room;
        rooms_seen += seen[room] ? 0 : 1;
        seen[room] = true;
      }
      const Clock::time_point began = Clock::now();
      const Action action = explorer.answer(prompt);
      const Microseconds taken = Clock::now() - began;
      total += taken;
      worst = std::max(worst, taken);
      game.play(action);
    }
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    state.counters["rooms"] = static_cast<double>(rooms_seen);
    state.counters["decisions"] = game.standing(0).moves;
    state.counters["mean_us"] = total.count() / game.standing(0).moves;
    state.counters["worst_us"] = worst.count();
    state.counters["peak_MB"] = static_cast<double>(usage.ru_maxrss) * 1024 / 1e6;
  }
}

constexpr Size kHuge{10, 40, 40};

void once(benchmark::internal::Benchmark* run) {
  run->Iterations(1)->Unit(benchmark::kMillisecond);
}

BENCHMARK_CAPTURE(search_whole_castle, regular, Blueprint{.size = kHuge})->Apply(once);
BENCHMARK_CAPTURE(search_whole_castle, one_way, Blueprint{.size = kHuge, .one_way = 0.3})
    ->Apply(once);
BENCHMARK_CAPTURE(search_whole_castle, twisted, Blueprint{.size = kHuge, .twisted = 0.2})
    ->Apply(once);
BENCHMARK_CAPTURE(search_whole_castle, look_alike, Blueprint{.size = kHuge, .look_alike = 0.5})
    ->Apply(once);

}  // namespace

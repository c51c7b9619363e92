// How long an SPRT takes, and whether it errs, and the Elo interval misses, as seldom as they
// claim.
#include <benchmark/benchmark.h>

#include <vector>

#include "tests/referee/arena/race_simulation.h"

namespace {

constexpr arena::Sprt normalised(double elo0, double elo1) {
  return {.elo0 = elo0, .elo1 = elo1, .normalised = true};
}

void count_errors(benchmark::State& state, const test::SprtTrials& at_h0,
                  const test::SprtTrials& at_h1) {
  state.counters["false_pass"] = at_h0.passed;
  state.counters["false_fail"] = at_h1.failed;
  state.counters["true_pass"] = at_h1.passed;
  state.counters["true_fail"] = at_h0.failed;
  state.counters["mean_games"] = (at_h0.mean_games + at_h1.mean_games) / 2;
}

void sprt_error_rates(benchmark::State& state, arena::Sprt sprt, test::TrueOdds odds) {
  for ([[maybe_unused]] auto once : state) {
    const test::SprtTrials at_h0 = test::simulate_sprt(sprt, odds.at(sprt.elo0, sprt), 5000);
    const test::SprtTrials at_h1 = test::simulate_sprt(sprt, odds.at(sprt.elo1, sprt), 5000);
    count_errors(state, at_h0, at_h1);
  }
}
BENCHMARK_CAPTURE(sprt_error_rates, 0_20, {0, 20}, {})->Iterations(1);
BENCHMARK_CAPTURE(sprt_error_rates, 0_20_draws_seats, {0, 20}, {0, 0.3, 0.2})->Iterations(1);
BENCHMARK_CAPTURE(sprt_error_rates, 0_100, {0, 100}, {})->Iterations(1);
BENCHMARK_CAPTURE(sprt_error_rates, 0_50_same_crash, {0, 50},
                  {.same_loss = 0.3, .by_forfeit = true})
    ->Iterations(1);
BENCHMARK_CAPTURE(sprt_error_rates, 0_50_same_loss, {0, 50}, {.same_loss = 0.3})->Iterations(1);
BENCHMARK_CAPTURE(sprt_error_rates, 0_50_rare_same_loss, {0, 50}, {.same_loss = 0.02})
    ->Iterations(1);
BENCHMARK_CAPTURE(sprt_error_rates, 0_50_repertoire, {0, 50}, {.repertoire = 100})->Iterations(1);
BENCHMARK_CAPTURE(sprt_error_rates, 0_50_book, {0, 50}, {.book = 10})->Iterations(1);
BENCHMARK_CAPTURE(sprt_error_rates, 0_20_mirrored, {0, 20}, {.mirrored = 0.9})->Iterations(1);
BENCHMARK_CAPTURE(sprt_error_rates, 20_0_mirrored, {-20, 0}, {.mirrored = 0.94})->Iterations(1);
BENCHMARK_CAPTURE(sprt_error_rates, 0_20_adjudicated, {0, 20}, {.overturned = {0.01, 0.01}})
    ->Iterations(1);
BENCHMARK_CAPTURE(sprt_error_rates, 0_20_adjudicated_one_way, {0, 20}, {.overturned = {0, 0.01}})
    ->Iterations(1);
BENCHMARK_CAPTURE(sprt_error_rates, 0_50_normalised, normalised(0, 50), {})->Iterations(1);
BENCHMARK_CAPTURE(sprt_error_rates, 0_50_normalised_draws_seats, normalised(0, 50), {0, 0.3, 0.2})
    ->Iterations(1);
BENCHMARK_CAPTURE(sprt_error_rates, 0_50_normalised_mirrored, normalised(0, 50), {.mirrored = 0.9})
    ->Iterations(1);
BENCHMARK_CAPTURE(sprt_error_rates, 50_0_normalised_mirrored, normalised(-50, 0), {.mirrored = 0.9})
    ->Iterations(1);

// By the true lead, which is in Elo whatever the bounds are in.
void sprt_games(benchmark::State& state, arena::Sprt sprt, test::TrueOdds odds) {
  odds.elo = static_cast<double>(state.range(0));
  for ([[maybe_unused]] auto once : state) {
    const test::SprtTrials trials = test::simulate_sprt(sprt, odds, 400);
    state.counters["mean_games"] = trials.mean_games;
    state.counters["passed"] = trials.passed;
  }
}
const std::vector<std::vector<std::int64_t>> kLeads{{-20, 0, 10, 20, 50, 100}};
const std::vector<std::vector<std::int64_t>> kSmallLeads{{-20, 0, 10, 20}};
BENCHMARK_CAPTURE(sprt_games, 0_10, {0, 10}, {})->ArgsProduct(kLeads)->Iterations(1);
BENCHMARK_CAPTURE(sprt_games, 0_20, {0, 20}, {})->ArgsProduct(kLeads)->Iterations(1);
BENCHMARK_CAPTURE(sprt_games, 0_50, {0, 50}, {})->ArgsProduct(kLeads)->Iterations(1);
BENCHMARK_CAPTURE(sprt_games, 0_100, {0, 100}, {})->ArgsProduct(kLeads)->Iterations(1);
BENCHMARK_CAPTURE(sprt_games, 0_20_mirrored, {0, 20}, {.mirrored = 0.8})
    ->ArgsProduct(kSmallLeads)
    ->Iterations(1);
BENCHMARK_CAPTURE(sprt_games, 0_50_normalised, normalised(0, 50), {})
    ->ArgsProduct(kLeads)
    ->Iterations(1);
BENCHMARK_CAPTURE(sprt_games, 0_50_normalised_mirrored, normalised(0, 50), {.mirrored = 0.8})
    ->ArgsProduct(kSmallLeads)
    ->Iterations(1);

void race_error_rates(benchmark::State& state, arena::Sprt sprt, test::TrueRace race) {
  const auto trials_at = [&](double elo) {
    return test::simulate_races(sprt, race.at(elo, 1'000'000, sprt.normalised), 2000);
  };
  for ([[maybe_unused]] auto once : state) {
    count_errors(state, trials_at(sprt.elo0), trials_at(sprt.elo1));
  }
}
BENCHMARK_CAPTURE(race_error_rates, 0_20, {0, 20}, {{0.02, 0.02}})->Iterations(1);
BENCHMARK_CAPTURE(race_error_rates, 0_50_quick_but_failing, {0, 50}, {{0.15, 0.02}})->Iterations(1);
BENCHMARK_CAPTURE(race_error_rates, 0_20_same_luck, {0, 20}, {{0.02, 0}, true})->Iterations(1);
BENCHMARK_CAPTURE(race_error_rates, 0_50_mostly_failing, {0, 50}, {{0.6, 0.6}})->Iterations(1);
BENCHMARK_CAPTURE(race_error_rates, 0_50_normalised, normalised(0, 50), {{0.02, 0.02}})
    ->Iterations(1);
BENCHMARK_CAPTURE(race_error_rates, 0_50_normalised_same_luck, normalised(0, 50), {{0.02, 0}, true})
    ->Iterations(1);

void interval_coverage(benchmark::State& state, test::TrueOdds odds) {
  for ([[maybe_unused]] auto once : state) {
    for (const int games : {20, 100, 1000}) {
      state.counters[std::to_string(games) + "_games"] =
          test::simulate_coverage(odds, games, 10000);
    }
  }
}
BENCHMARK_CAPTURE(interval_coverage, 30, {30})->Iterations(1);
BENCHMARK_CAPTURE(interval_coverage, 30_draws_seats, {30, 0.3, 0.2})->Iterations(1);
BENCHMARK_CAPTURE(interval_coverage, 400, {400})->Iterations(1);
BENCHMARK_CAPTURE(interval_coverage, 30_same_crash,
                  {.elo = 30, .same_loss = 0.3, .by_forfeit = true})
    ->Iterations(1);
BENCHMARK_CAPTURE(interval_coverage, 30_same_loss, {.elo = 30, .same_loss = 0.3})->Iterations(1);
BENCHMARK_CAPTURE(interval_coverage, 30_repertoire, {.elo = 30, .repertoire = 100})->Iterations(1);
BENCHMARK_CAPTURE(interval_coverage, 30_book, {.elo = 30, .book = 3})->Iterations(1);

}  // namespace

// train670: trains the explorer's network, and prints it as prospect_weights.h holds it.
#include <CLI/CLI.hpp>
#include <iostream>

#include "player/castle/prospect_weights.h"
#include "player/castle/training/trainer.h"

int main(int argc, char** argv) try {
  int games = 50'000;
  float rate = 0.0014F;
  std::uint64_t seed = 1;
  bool afresh = false;
  CLI::App app("Trains play670's network further, and prints it as a C++ header.");
  app.add_option("--games", games)->check(CLI::PositiveNumber)->capture_default_str();
  app.add_option("--rate", rate, "Of learning")->check(CLI::PositiveNumber)->capture_default_str();
  app.add_option("--seed", seed)->capture_default_str();
  app.add_flag("--afresh", afresh, "Start from no network, not from the one that is built in");
  CLI11_PARSE(app, argc, argv);

  constexpr int kGamesInReport = 1000;
  constexpr double kGamesToWarmUp = 1500;  // The critic starts from nothing.
  castle::Trainer trainer(seed, afresh ? std::nullopt : std::optional(castle::kProspectNetwork));
  double moves = 0;
  for (int game = 1; game <= games; ++game) {
    const double pace = std::min({1.0, game / kGamesToWarmUp, 2.0 * (games - game) / games});
    moves += trainer.play(rate * static_cast<float>(pace));
    if (game % kGamesInReport != 0) continue;
    std::cerr << game << " games: " << std::exchange(moves, 0) / kGamesInReport
              << " moves for each new room\n";
  }
  return (std::cout << to_header(trainer.network()) << std::flush) ? 0 : 1;
} catch (const std::exception& error) {
  std::cerr << "train670: " << error.what() << '\n';
  return 1;
}

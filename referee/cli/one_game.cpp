#include "referee/cli/one_game.h"

#include <iostream>

#include "referee/host/interrupt.h"

namespace cli {

Status play_one_game(const Output& output, const isolation::Entrants& entrants,
                     const isolation::Settings& settings,
                     const std::function<FinishedGame(isolation::Isolation&)>& play) {
  host::catch_interrupts();
  isolation::Isolation isolation(entrants, settings);
  const FinishedGame game = play(isolation);
  std::string path;
  try {
    path = output.save_json(game.replay);
  } catch (const std::runtime_error&) {
    std::cerr << game.verdict;
    throw;
  }
  game.print(path);
  return game.interrupted ? Status::Interrupted : Status::Done;
}

}  // namespace cli

// The conversation with the referee.
#include <cstdlib>
#include <fstream>
#include <iostream>

#include "strategy.h"

int main() {
  const char* seed = std::getenv("PLAY670_SEED");
  Strategy strategy(seed != nullptr ? std::stoull(seed) : std::random_device()());
  // To bring us to a position, as for `referee ask`, the referee gives our first actions.
  std::ifstream given;
  if (const char* path = std::getenv("PLAY670_MOVES_FILE")) given.open(path);

  while (const std::optional<std::string> message = read_message()) {
    if (message->ends_with("</gameover>")) break;
    strategy.arrive(message->ends_with("</room>") ? std::optional(Room::parse(*message))
                                                  : std::nullopt);
    std::string action;
    if (!std::getline(given, action)) action = strategy.choose();
    strategy.remember(action);
    // Standard output is for messages alone. Print anything else to std::cerr.
    std::cout << action << std::endl;
  }
}

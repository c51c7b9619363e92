// The command line, and the conversation with the referee.
#include <algorithm>
#include <cstdlib>
#include <iostream>
#include <sstream>

#include "strategy.h"

namespace {

std::string variable(const char* name) {
  const char* value = std::getenv(name);
  return value != nullptr ? value : "";
}

// Standard output is for messages alone. Print anything else to std::cerr.
void send(const std::string& message) { std::cout << message << std::endl; }

// From a time such as 2s, 2.0s, 2000ms or 2000.0ms. Zero for anything else.
double seconds_in(const std::string& time) {
  double number = 0;
  std::string unit;
  std::istringstream(time) >> number >> unit;
  return unit == "s" ? number : unit == "ms" ? number / 1000 : 0;
}

Ranks parse_setup(std::string message) {
  std::replace_if(
      message.begin(), message.end(), [](char c) { return c == '(' || c == ')'; }, ' ');
  std::istringstream words(message);
  Ranks setup;
  for (std::string name, rank; words >> name >> rank;) setup[Square::parse(name)] = rank[0];
  return setup;
}

void play(const std::string& seat, Strategy& strategy) {
  // To bring us to a position, as for `referee ask`, the referee gives our set-up and first moves.
  const Ranks given_setup = parse_setup(variable("PLAY4500_SETUP"));
  std::istringstream given_moves(variable("PLAY4500_MOVES"));

  Board board(given_setup.empty() ? strategy.choose_setup() : given_setup);
  std::string pieces;
  for (const auto& [square, rank] : board.ours) pieces += '(' + square.name() + ' ' + rank + ')';
  send('(' + pieces + ')');

  const auto take_turn = [&] {
    if (std::string given; std::getline(given_moves, given)) return send(given);
    const std::optional<Move> move = strategy.choose_move(board);
    send(move ? '(' + move->start.name() + ' ' + move->end.name() + ')' : "forfeit");
  };
  if (seat == "1") take_turn();
  for (std::string line; std::getline(std::cin, line);) {
    std::string first, second, mover, outcome;
    std::istringstream(line) >> first >> second >> mover >> outcome;
    if (second == "Victory") return;
    if (first == "F") {
      board.show_flag(Square::parse(second));
    } else if (mover == "1" || mover == "2") {
      board.apply({Square::parse(first), Square::parse(second)}, outcome);
      if (mover != seat) take_turn();
    }
  }
}

}  // namespace

int main(int argc, char** argv) {
  const std::vector<std::string> words(argv + 1, argv + argc);
  if (words.size() != 4 || words[0] != "--go" || (words[1] != "1" && words[1] != "2") ||
      words[2] != "--time/move" || seconds_in(words[3]) <= 0) {
    std::cerr << "usage: play4500 --go 1|2 --time/move TIME, such as 2s or 500.0ms\n";
    return 2;
  }
  const std::string seed = variable("PLAY4500_SEED");
  Strategy strategy{std::mt19937_64(seed.empty() ? std::random_device()() : std::stoull(seed)),
                    seconds_in(words[3])};
  play(words[1], strategy);
}

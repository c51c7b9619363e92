// The options that choose a game's checklist and say how it is applied.
#pragma once

#include "referee/cli/game_choice.h"
#include "referee/cli/games.h"

namespace cli {

class ExamOptions {
 public:
  // Each game's own, and a flag for each game but the first.
  void add_to(CLI::App& command, const Games& games);

  [[nodiscard]] const GameSupport& game() const { return *takers_[choice_.chosen()].game; }
  [[nodiscard]] Exam exam(const PlayerOptions& players) const {
    return takers_[choice_.chosen()].make(players);
  }
  // All that bears on the marks of the one player, as arguments of `referee check`.
  [[nodiscard]] std::vector<std::string> arguments(const PlayerOptions& players,
                                                   const isolation::Limits& limits) const;

 private:
  struct Taker {
    const GameSupport* game;
    ExamMaker make;
  };

  GameChoice choice_;
  std::vector<Taker> takers_;
};

}  // namespace cli

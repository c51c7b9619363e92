// The choice of a game on a command that serves them all: a flag for each but the first.
#pragma once

#include <string>
#include <vector>

#include "referee/cli/action.h"

namespace CLI {
class Option;
}

namespace cli {

class GameChoice {
 public:
  // `define` adds the game's own options, and says whether the game takes part. `verb` starts the
  // help of its flag.
  void add(CLI::App& command, const std::string& game, const std::string& verb,
           const std::function<bool()>& define);

  // The chosen game's place among those that take part. Throws if none does.
  [[nodiscard]] std::size_t chosen() const;
  // Its flag, if it has one, and then its own options.
  [[nodiscard]] const std::vector<CLI::Option*>& options() const { return options_[chosen()]; }

 private:
  std::vector<std::vector<CLI::Option*>> options_;
};

}  // namespace cli

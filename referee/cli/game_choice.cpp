#include "referee/cli/game_choice.h"

#include <CLI/CLI.hpp>

namespace cli {

void GameChoice::add(CLI::App& command, const std::string& game, const std::string& verb,
                     const std::function<bool()>& define) {
  const auto before = std::ssize(command.get_options());
  if (!define()) return;
  std::vector<CLI::Option*> own = command.get_options();
  own.erase(own.begin(), own.begin() + before);
  if (!options_.empty()) {
    CLI::Option* flag =
        command.add_flag("--" + game)->description(verb + " a player of the " + game + " game");
    for (CLI::Option* option : own) option->needs(flag);
    for (const std::vector<CLI::Option*>& others : options_) {
      for (CLI::Option* option : others) flag->excludes(option);
    }
    own.insert(own.begin(), flag);
  }
  options_.push_back(std::move(own));
}

std::size_t GameChoice::chosen() const {
  if (options_.empty()) throw std::invalid_argument("no game of this referee's has this command");
  for (std::size_t i = 1; i < options_.size(); ++i) {
    if (options_[i].front()->count() > 0) return i;
  }
  return 0;
}

}  // namespace cli

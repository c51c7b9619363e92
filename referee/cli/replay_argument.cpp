#include "referee/cli/replay_argument.h"

#include <CLI/CLI.hpp>

namespace cli {

void ReplayArgument::add_to(CLI::App& command) {
  command.add_option("replay", path_, "A replay file")->type_name("")->required();
}

replays::Document ReplayArgument::load() const { return replays::Document::read(path_); }

void for_each_replay(const std::string& path,
                     const std::function<void(const ReplayLoader& load)>& visit) {
  visit([&] { return replays::Document::read(path); });
}

}  // namespace cli

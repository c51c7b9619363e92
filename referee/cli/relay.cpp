#include "referee/cli/relay.h"

#include <CLI/CLI.hpp>
#include <algorithm>

namespace cli {

Relay::Relay(const std::function<Action(CLI::App&)>& define, std::vector<std::string> arguments)
    : command_(std::make_unique<CLI::App>()), action_(define(*command_)) {
  std::ranges::reverse(arguments);  // CLI11 takes them from the back.
  command_->parse(arguments);
}

Relay::~Relay() = default;

std::vector<std::string> Relay::operands() const {
  return command_->get_option("player")->results();
}

}  // namespace cli

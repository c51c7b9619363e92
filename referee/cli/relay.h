// One subcommand calling another, with options that the user gave for it.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "referee/cli/action.h"

namespace cli {

class Relay {
 public:
  // Parses the `arguments`, and throws if they are wrong. So a mistake shows before a long build.
  Relay(const std::function<Action(CLI::App&)>& define, std::vector<std::string> arguments);
  ~Relay();
  Relay(const Relay&) = delete;
  Relay& operator=(const Relay&) = delete;

  // The arguments that are neither an option nor its value.
  [[nodiscard]] std::vector<std::string> operands() const;

  [[nodiscard]] Status run() const { return action_(); }

 private:
  std::unique_ptr<CLI::App> command_;
  Action action_;
};

}  // namespace cli

// What a subcommand is: a function that declares its options and returns the work to do.
#pragma once

#include <functional>

namespace CLI {
class App;
}

namespace cli {

// The exit status.
enum class Status {
  Done = 0,        // Whoever won.
  FaultFound = 1,  // By a command that looks for faults.
  WrongCall = 2,   // Or a player that cannot be started. Any exception ends as this, with its text.
  Interrupted = 130,
};

// Runs after the command line has been parsed.
using Action = std::function<Status()>;

struct Subcommand {
  const char* name;
  const char* summary;
  std::function<Action(CLI::App& command)> define;
};

}  // namespace cli

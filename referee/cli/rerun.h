// What `referee rerun` asks of a game: to play one seat of a replay again, against the record.
#pragma once

#include <optional>
#include <string>

#include "referee/isolation/settings.h"

namespace cli {

struct RerunRequest {
  int seat = 0;        // From 1.
  std::string player;  // From the command line. A replay's own commands are never run.
  isolation::Settings isolation;
};

struct RerunResult {
  bool interrupted = false;
  std::string departure;  // Where it first played otherwise, such as "ply 3". Empty if it did not.
  std::string failure;    // Printable lines on its forfeit or removal. Empty if there was none.
};

}  // namespace cli

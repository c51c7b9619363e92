// A marked checklist as it is shown, with a replay and a command for each failure.
#pragma once

#include <cstdint>
#include <filesystem>
#include <map>

#include "referee/check/checklist.h"

namespace check {

struct Report {
  Checklist checklist;
  std::uint64_t seed = 0;
  std::string command;      // The whole check, to which --only can be added.
  bool is_partial = false;  // Only some trials were run, which can fail a criterion but pass none.
  bool holds_replays = false;  // Its JSON has the replays themselves, under "replays".
  std::map<const Trial*, std::filesystem::path> replays{};

  [[nodiscard]] bool passed() const { return checklist.count(Mark::Failed) == 0; }

  // Those of the failures. Without a folder they go to a new temporary one, since the current one
  // is often the player's.
  void save_replays(std::filesystem::path folder);

  // A line for each criterion, evidence under it, and a summary. Safe for a terminal.
  [[nodiscard]] std::string text() const;
  // One object, on one line.
  [[nodiscard]] std::string json() const;
};

}  // namespace check

// Checks all that a run's reports rest on: its games, its summaries of them, and that they are its.
#pragma once

#include <string>
#include <vector>

namespace cli {

class Games;

struct Verification {
  std::int64_t verified = 0;
  std::vector<std::string> faults;
  std::string account;  // Of what was verified, in one printable line.
};

// Throws if the plan or the journal cannot be read at all.
[[nodiscard]] Verification verify_run(const Games& games, const std::string& path);

}  // namespace cli

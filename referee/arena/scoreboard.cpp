#include "referee/arena/scoreboard.h"

#include <nlohmann/json.hpp>

namespace arena {

void count_entry(Scoreboard& scoreboard, const Entry& entry) {
  try {
    scoreboard.count(entry);
  } catch (const base::FormatError& error) {
    throw DamagedEntry(error.what());
  } catch (const nlohmann::json::exception& error) {
    throw DamagedEntry(error.what());
  }
}

JournalScan tally(const Run& run, Scoreboard& scoreboard) {
  return run.read([&](const Entry& entry) { count_entry(scoreboard, entry); });
}

}  // namespace arena

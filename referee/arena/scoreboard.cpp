#include "referee/arena/scoreboard.h"

namespace arena {

void count_entry(Scoreboard& scoreboard, const Entry& entry) {
  try {
    scoreboard.count(entry);
  } catch (const base::FormatError& error) {
    throw DamagedEntry(error.what());
  }
}

JournalScan tally(const Run& run, Scoreboard& scoreboard) {
  return run.read([&](const Entry& entry) { count_entry(scoreboard, entry); });
}

}  // namespace arena

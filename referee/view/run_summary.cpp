#include "referee/view/run_summary.h"

#include <nlohmann/json.hpp>

#include "referee/arena/report.h"

namespace view {

base::Json read_run(const arena::Run& run, arena::Scoreboard& scoreboard,
                    const std::function<void(const arena::Entry&)>& list, base::Json& page) {
  const arena::JournalScan scan = run.read([&](const arena::Entry& entry) {
    arena::count_entry(scoreboard, entry);
    list(entry);
  });
  const arena::Report report{run, scan.games, scoreboard};
  page["facts"] = {std::to_string(scan.games.size()) + " games", run.folder().string()};
  page["warnings"] = base::Json::array();
  if (const std::string missing = report.shortfall(); !missing.empty()) {
    page["warnings"].push_back(missing);
  }
  return report.json();
}

}  // namespace view

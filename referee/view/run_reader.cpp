#include "referee/view/run_reader.h"

#include <nlohmann/json.hpp>

#include "referee/arena/report.h"

namespace view {

RunReader::RunReader(arena::Run run, RunSummary summarise)
    : run_(std::move(run)), summary_(summarise(run_)) {}

void RunReader::catch_up(const Listener& listener) {
  // This comes first, so that a run which is said to have stopped has all its games.
  is_live_ = arena::is_being_played(run_.folder());
  const auto count = [&](const arena::Entry& entry) {
    arena::count_entry(summary_->scoreboard(), entry);
    const Listing listing = summary_->list(entry);
    list_.add(entry, listing);
    if (listener) listener(entry, listing);
  };
  scan_ = run_.read(count, std::move(scan_));
}

bool RunReader::can_go_on() const {
  const std::optional<GamePlace> last = list_.last();
  if (!last) return scan_.length == 0;
  const std::optional<arena::Entry> entry = arena::entry_at(run_.journal_path(), last->offset);
  return entry && entry->game == last->game && entry->replay.size() == last->bytes;
}

base::Json RunReader::describe(Audience audience) const {
  const arena::Report report{run_, scan_.games, summary_->scoreboard()};
  const arena::GameNumber games = scan_.games.size();
  base::Json page{{"games", games},
                  {"live", is_live_},
                  {"players", summary_->players()},
                  {"length", summary_->length_heading()}};
  for (const char* list : {"facts", "warnings", "tables", "traces"})
    page[list] = base::Json::array();
  page["facts"].emplace_back(
      is_live_ ? base::phrase("being played: {0} of {1} games", games, run_.plan().size())
               : base::phrase(games == 1 ? "{0} game" : "{0} games", games));
  if (!is_live_ && !report.shortfall().empty()) {
    page["warnings"].emplace_back(
        audience == Audience::Owner
            ? report.shortfall_phrase()
            : base::phrase("{0} of {1} games are in", games, run_.plan().size()));
  }
  if (!scan_.damaged.empty()) {
    page["warnings"].emplace_back(
        base::phrase("Line {0} of the journal is damaged and not counted ({1} such in all).",
                     scan_.damaged.front().number, scan_.damaged.size()));
  }
  summary_->describe(report.json(), page);
  return page;
}

}  // namespace view

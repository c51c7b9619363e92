#include <nlohmann/json.hpp>

#include <sstream>

#include "referee/arena/standings.h"
#include "tests/fuzz/targets.h"

namespace fuzz {
namespace {

bool read_as_plan(std::string_view bytes) {
  try {
    const arena::Plan plan = arena::read_plan({bytes, "input"});
    const arena::Plan again = arena::read_plan({format_plan(plan), "output"});
    require(first_difference(plan, again).empty() && again.size() == plan.size(),
            "a plan reads back");
    const arena::Pairing seats =
        arena::Schedule(arena::Contest::of(plan)).seating(plan.games).seats;
    require(seats[0] != seats[1], "nobody plays itself");
    return true;
  } catch (const base::FormatError&) {
    return false;
  } catch (const std::invalid_argument&) {
    return false;
  }
}

bool read_as_journal(std::string_view bytes) {
  const arena::Plan plan =
      arena::Contest{{"a", "b", "c"}, 20}.plan("tournament", nlohmann::json::object());
  arena::Standings standings(plan);
  std::int64_t counted = 0;
  std::istringstream lines{std::string(bytes)};
  for (std::string line; std::getline(lines, line);) {
    const std::optional<arena::Entry> entry = arena::parse_entry(line);
    if (!entry || !plan.holds(entry->game)) continue;
    try {
      standings.count(*entry);
      ++counted;
    } catch (const base::FormatError&) {
      require(standings.games() == counted, "a refused summary changes nothing");
    }
  }
  const arena::MoveTimes& times = standings.players()[0].times;
  require(times.quantile(0.99) <= times.worst(), "no quantile exceeds the worst time");
  return counted > 0;
}

}  // namespace

bool run_folder(std::string_view bytes) { return read_as_journal(bytes) || read_as_plan(bytes); }

}  // namespace fuzz

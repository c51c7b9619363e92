// The tables of a match or a tournament, as replays/viewer/run/model.js has them.
#pragma once

#include <string>
#include <vector>

#include "replays/json.h"

namespace view {

// `report` is the run's JSON report, here and below. These are its players, the best rated first.
[[nodiscard]] std::vector<int> places_of(const replays::Json& report);

[[nodiscard]] replays::Json standings_table(const replays::Json& report, const std::string& note);
[[nodiscard]] replays::Json cross_table(const replays::Json& report);

// An Interval, from an object of the report that has a rating.
[[nodiscard]] replays::Json interval_of(const replays::Json& rated);

}  // namespace view

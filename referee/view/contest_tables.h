// The tables of a match or a tournament, as replays/viewer/run/model.js has them.
#pragma once

#include <string>
#include <vector>

#include "base/json.h"

namespace view {

// `report` is the run's JSON report, here and below. These are its players, the best rated first.
[[nodiscard]] std::vector<int> places_of(const base::Json& report);

[[nodiscard]] base::Json standings_table(const base::Json& report, const std::string& note);
[[nodiscard]] base::Json cross_table(const base::Json& report);

// An Interval, from an object of the report that has a rating.
[[nodiscard]] base::Json interval_of(const base::Json& rated);

}  // namespace view

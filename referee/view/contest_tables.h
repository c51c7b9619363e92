// The tables and the traces of a run's page, as replays/viewer/run/model.js has them.
#pragma once

#include <string>
#include <vector>

#include "base/json.h"
#include "referee/arena/table.h"

namespace view {

// Each row is a heading and a sentence.
[[nodiscard]] base::Json findings_table(const base::Phrase& title,
                                        const arena::PhraseTable& findings);
// The first row has the headings.
[[nodiscard]] base::Json records_table(const base::Phrase& title, const arena::PhraseTable& table,
                                       const std::vector<base::Phrase>& notes);

// `report` is the run's JSON report, here and below. These are its players, the best rated first.
[[nodiscard]] std::vector<int> places_of(const base::Json& report);

// A match is not `rated`: its Elo is among its findings, in the report's own words.
[[nodiscard]] base::Json standings_table(const base::Json& report, bool rated);
[[nodiscard]] base::Json cross_table(const base::Json& report);

// A Point, from an object of the report that has a rating.
[[nodiscard]] base::Json trace_point(const base::Json& rated, const base::Json& games);
// Those of the lead of `name`, and of any test of it. `course` is from arena::trace_json.
[[nodiscard]] base::Json match_traces(const base::Json& course, const base::Json& report,
                                      const std::string& name);

}  // namespace view

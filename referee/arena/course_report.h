// How one side did against another, as reports give it: the lead, and the test of it.
#pragma once

#include "base/json.h"
#include "referee/arena/statistics/match_course.h"
#include "referee/arena/table.h"

namespace arena {

// The test as the settings of a plan hold it, if they have one. Reading throws for a faulty one.
void store_sprt(base::Json& settings, const std::optional<Sprt>& sprt);
[[nodiscard]] std::optional<Sprt> stored_sprt(const base::Field& settings);

// The lead with its interval, as a phrase.
[[nodiscard]] std::string elo_text(const Evidence& evidence);

// The rest need a course that has a test.

// The verdict, or why there is none, as a phrase. `unplayed` says what spoils pairs in this game.
[[nodiscard]] std::string verdict_text(const MatchCourse& course, std::string_view unplayed);
// That, and where the ratio stands.
[[nodiscard]] Table sprt_rows(const MatchCourse& course, std::string_view unplayed);
[[nodiscard]] base::Json sprt_json(const MatchCourse& course);

// In the place of those rows.
inline const std::vector<std::string> kSprtOfShard{
    "SPRT", "waits for `referee merge`: one shard decides nothing"};

}  // namespace arena

// How one side did against another, as reports give it: the lead, and the test of it.
#pragma once

#include "base/json.h"
#include "referee/arena/statistics/match_course.h"
#include "referee/arena/table.h"

namespace arena {

// The test as the settings of a plan hold it, if they have one. Reading throws for a faulty one.
void store_sprt(base::Json& settings, const std::optional<Sprt>& sprt);
[[nodiscard]] std::optional<Sprt> stored_sprt(const base::Field& settings);

// The lead with its interval.
[[nodiscard]] base::Phrase elo_text(const Evidence& evidence);
// How the estimate moved, in at most 256 points: games, elo, elo_low, elo_high and, under a test,
// llr. While one side has every point, only the bound that elo_text gives is not null.
[[nodiscard]] base::Json trace_json(const MatchCourse& course);

// ELO0 or ELO1, to go before the word "Elo".
[[nodiscard]] base::Phrase bound_text(double elo, bool normalised);
// The verdict, and where the ratio stands. A course with no test is taken for a shard's.
// `unplayed` says what spoils pairs in this game.
[[nodiscard]] PhraseTable sprt_rows(const MatchCourse& course, const base::Phrase& unplayed);

// The rest need a course that has a test.

// The verdict, or why there is none.
[[nodiscard]] base::Phrase verdict_text(const MatchCourse& course, const base::Phrase& unplayed);
[[nodiscard]] base::Json sprt_json(const MatchCourse& course);

}  // namespace arena

// The parts of a report that matches and tournaments share.
#pragma once

#include <nlohmann/json_fwd.hpp>
#include <ostream>
#include <span>

#include "base/phrase.h"
#include "referee/arena/run.h"
#include "referee/arena/standings.h"
#include "referee/arena/statistics/elo.h"

namespace arena {

[[nodiscard]] std::string record_text(const Record& record);  // "+12 =3 -5"
[[nodiscard]] std::string percent_text(double share);
[[nodiscard]] std::string endings_text(const Standings& standings);
[[nodiscard]] nlohmann::json record_json(const Record& record);
[[nodiscard]] nlohmann::json rating_json(const Rating& rating);

// The forfeits, in groups. They go first: a long list must not bury the result.
void write_forfeits(std::ostream& out, const Standings& standings, const Run& run);
// Each player's move times, and then the note below.
void write_times_and_note(std::ostream& out, const Standings& standings, const GameCounts& counts);

// Why the figures rest on fewer games than were played. Nothing unless that is many fewer.
[[nodiscard]] std::vector<base::Phrase> evidence_note(const GameCounts& counts);

// `ratings` has one for each player.
void add_standings(nlohmann::json& report, const Standings& standings, const GameCounts& counts,
                   std::span<const Rating> ratings, const Run& run);
void write_standings_csv(std::ostream& out, const Standings& standings,
                         std::span<const Rating> ratings);

// The players, from the best rated down.
[[nodiscard]] std::vector<int> ranking(std::span<const Rating> ratings);

}  // namespace arena

// The parts of a report that matches and tournaments share.
#pragma once

#include <nlohmann/json_fwd.hpp>
#include <ostream>
#include <span>

#include "referee/arena/run.h"
#include "referee/arena/standings.h"
#include "referee/arena/statistics/elo.h"

namespace arena {

[[nodiscard]] std::string record_text(const Record& record);  // "+12 =3 -5"
[[nodiscard]] std::string percent_text(double share);
[[nodiscard]] std::string endings_text(const Standings& standings);
[[nodiscard]] nlohmann::json record_json(const Record& record);
[[nodiscard]] nlohmann::json rating_json(const Rating& rating);

// Each forfeit, with the path of its replay. It goes first: a long list must not bury the result.
void write_forfeits(std::ostream& out, const Standings& standings, const Run& run);
// Each player's move times, and a warning if many games were identical.
void write_times_and_repeats(std::ostream& out, const Standings& standings);

// Nothing unless many of the games were identical.
[[nodiscard]] std::string repeats_warning(std::int64_t repeats, std::int64_t games);

// `ratings` has one for each player.
void add_standings(nlohmann::json& report, const Standings& standings,
                   std::span<const Rating> ratings, const Run& run);
void write_standings_csv(std::ostream& out, const Standings& standings,
                         std::span<const Rating> ratings);

// The players, from the best rated down.
[[nodiscard]] std::vector<int> ranking(std::span<const Rating> ratings);

}  // namespace arena

// Fixes the players of a run when it starts, and holds to them when it is resumed or merged.
#pragma once

#include <span>

#include "referee/arena/run.h"
#include "referee/cli/games.h"
#include "referee/isolation/settings.h"
#include "referee/isolation/snapshot.h"

namespace cli {

// Notes the settings, if they are not the usual ones, and the digest of each player that is a file.
// `fixed` has those digests: they are of the files that will be played.
void add_players_to_plan(arena::Plan& plan, const isolation::Entrants& entrants,
                         const isolation::Manifest& fixed, const isolation::Settings& settings);
[[nodiscard]] isolation::Settings isolation_of(const arena::Plan& plan);

// The players as they are now, with copies in `folder` if the settings ask for them.
[[nodiscard]] isolation::Manifest fix_players(const isolation::Entrants& entrants,
                                              const isolation::Settings& settings,
                                              const std::filesystem::path& folder);

// The players' paths and commands mean what they meant in the folder where the run was started.
[[nodiscard]] arena::Run enter_directory_of(const Games& games, const arena::Run& run);

inline constexpr const char* kRefereeAsPlayer =
    "the referee, of which a built-in player is a part,";
[[nodiscard]] bool has_other_referee(const isolation::Manifest& manifest);
// Those that `used` lacks, as it does for a run of the first release.
void add_programs(isolation::Digests& used, const arena::Plan& plan);

// The players that the run began with. Where it has no copies of them, their present files, which
// must prove to be the same; unless `allow_changed`, which always takes the present ones.
[[nodiscard]] isolation::Manifest recall_players(const arena::Run& run,
                                                 const isolation::Entrants& entrants,
                                                 bool allow_changed);

// What the players of all these runs have used. Unless `allow_changed`, it throws if that differs.
[[nodiscard]] isolation::Manifest players_of_all(std::span<const arena::Run> runs,
                                                 const std::filesystem::path& merged,
                                                 bool allow_changed);

}  // namespace cli

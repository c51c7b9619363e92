// The page of one game of any kind, on the server: /game?path=FILE, or /game?path=RUN&game=N.
#pragma once

#include "referee/cli/games.h"

namespace cli {

// Also adds the home page and the pages of runs, and sets how the site finds a replay.
void serve_games(serve::Site& site, const Games& games);

}  // namespace cli

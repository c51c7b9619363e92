// The page of a run on the server, /run?path=DIR, and the news with which it keeps up to date.
#pragma once

#include <memory>

#include "referee/cli/games.h"

namespace serve {
class OpenRuns;
class Site;
}  // namespace serve

namespace cli {

// Returns the runs that it keeps open, for other routes to share.
std::shared_ptr<serve::OpenRuns> serve_runs(serve::Site& site, const Games& games);

}  // namespace cli

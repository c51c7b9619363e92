// The server's home page: the runs and the replays under its folder, and what each is.
#pragma once

#include <memory>

#include "referee/cli/served_runs.h"

namespace cli {

void serve_home(serve::Site& site, const Games& games,
                const std::shared_ptr<serve::OpenRuns>& runs);

}  // namespace cli

// Luzhanqi's own options of `referee serve`.
#pragma once

#include "referee/cli/game_support.h"

namespace luzhanqi {

[[nodiscard]] cli::Service define_service(CLI::App& command);

}  // namespace luzhanqi

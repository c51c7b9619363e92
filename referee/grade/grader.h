// Takes one archive through unpacking, its build and the check, each behind walls.
#pragma once

#include "referee/grade/result.h"
#include "referee/grade/terms.h"

namespace grade {

// In a player's folder: the script that starts it from there, whatever the team's command is.
inline constexpr std::string_view kPlayerScript = "play";

// Marks the archive that `result` names. `folder` is made afresh, and stays if it holds a player
// that starts. After Ctrl-C the result is void. Throws only for a fault of the machine.
void mark_archive(Result& result, const std::filesystem::path& folder, const Terms& terms);

}  // namespace grade

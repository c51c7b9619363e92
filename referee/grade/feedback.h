// What a team is told of its archive.
#pragma once

#include "referee/grade/rubric.h"

namespace grade {

// The folder of its failures' replays, which lies beside its feedback.
[[nodiscard]] std::string replays_folder_of(const std::string& team);

// Plain text that is safe for a terminal, and says nothing of any other team.
[[nodiscard]] std::string feedback_for(const Result& result, const Score& score);

}  // namespace grade

// `referee check --castle`: what the castle assignment asks of a program, as a checklist.
#pragma once

#include "referee/check/checklist.h"
#include "replays/castle/replay.h"

namespace check {

struct CastleCandidate {
  castle::Entrant entrant;
  castle::GameOptions options;
  std::uint64_t seed = 0;  // For the player alone, with `options.seed_players`.
};

// Throws std::invalid_argument for a player that is no program.
[[nodiscard]] std::vector<Criterion> criteria_for(const CastleCandidate& candidate);

// Marks those criteria. Throws host::StartError if the program cannot be started.
void examine(const CastleCandidate& candidate, Trials& trials, Checklist& checklist);

}  // namespace check

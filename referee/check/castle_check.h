// `referee check --castle`: what the castle assignment asks of a program, as a checklist.
#pragma once

#include "referee/check/checklist.h"
#include "replays/castle/replay.h"

namespace check {

// Throws host::StartError if the program cannot be started.
[[nodiscard]] Checklist check_castle(const castle::Entrant& program,
                                     const castle::GameOptions& options, std::uint64_t seed);

}  // namespace check

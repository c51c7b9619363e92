// A run's games by their numbers, whatever order they ended in.
#pragma once

#include <cstddef>
#include <functional>

#include "referee/arena/run.h"

namespace study {

inline constexpr std::size_t kMostBytesHeld = std::size_t{128} << 20;

// Games that come early in the journal wait in memory. Beyond `most_bytes_held` they are dropped,
// and the journal is read again.
void read_by_number(const arena::Run& run,
                    const std::function<void(arena::GameNumber, const std::string& replay)>& visit,
                    std::size_t most_bytes_held = kMostBytesHeld);

}  // namespace study

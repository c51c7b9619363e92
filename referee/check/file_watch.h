// Sees every attempt of a player's to create a file, anywhere, whether or not it succeeds.
#pragma once

#include <functional>

#include "referee/check/checklist.h"

namespace check {

inline constexpr Criterion kFiles{"files", "attempts to create no file"};

// Runs `examine` on a thread of its own, watches every program that it starts, and then marks
// kFiles. The attempts go ahead. An exception from `examine` is passed on.
void watch_files(Checklist& checklist, const std::function<void()>& examine);

}  // namespace check

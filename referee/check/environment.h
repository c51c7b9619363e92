// The environment that a player is checked in, which is the same whoever checks it.
#pragma once

#include "referee/host/command.h"

namespace check {

// Of the referee's own variables it keeps only those that say where programs are installed.
[[nodiscard]] host::Command in_plain_environment(host::Command command);

}  // namespace check

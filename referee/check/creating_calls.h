// The system calls that can create a file: a seccomp filter that reports them, and the path in one.
#pragma once

#include <linux/seccomp.h>

#include <filesystem>
#include <optional>

#include "referee/host/descriptor.h"

namespace check {

// From now on each such call by this thread, or by anything that it starts, waits until the
// returned listener lets it go on. Other threads are not affected. Throws std::system_error.
[[nodiscard]] host::Descriptor report_creating_calls();

// The absolute path that a reported call would create. Nothing if it would create none, as when it
// opens /dev/null.
[[nodiscard]] std::optional<std::filesystem::path> path_created_by(const seccomp_notif& call);

}  // namespace check

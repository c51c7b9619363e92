// Where a path leads for another process.
#pragma once

#include <sys/types.h>

#include <filesystem>
#include <functional>

namespace host {

// The absolute `path` with no link, "." or ".." in it, whether or not it exists. /proc/self is
// `process`. `visit` is shown each link that is followed.
[[nodiscard]] std::filesystem::path real_path(
    const std::filesystem::path& path, pid_t process,
    const std::function<void(const std::filesystem::path&)>& visit = {});

}  // namespace host

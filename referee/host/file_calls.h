// The system calls that open, run, create, change or remove a file, and what one of them is about
// to do.
#pragma once

#include <linux/seccomp.h>

#include <filesystem>
#include <optional>
#include <vector>

#include "referee/host/kernel_object.h"

namespace host {

// Paths are absolute, and empty where they do not apply. All but `read` are free of links, and
// never name a device or a process's own stream.
struct FileUse {
  std::filesystem::path read{};
  std::filesystem::path written{};
  std::filesystem::path created{};       // If it is missing.
  std::filesystem::path removed{};       // With `created`, a rename.
  std::optional<KernelObject> object{};  // Created, if it is missing.
  bool creates_unknown = false;          // The name is in memory that cannot be read.
};

[[nodiscard]] std::vector<int> file_calls();

// For one of those calls, while its process waits.
[[nodiscard]] FileUse use_in(const seccomp_notif& call);

}  // namespace host

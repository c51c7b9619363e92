// The file system as one sandbox's player sees it. The supervisor makes it, and sees the same.
#pragma once

#include "referee/host/landlock.h"
#include "referee/isolation/channel.h"

namespace isolation {

struct View {
  Method method;
  Places places;       // Their copies stay within the supervisor's reach.
  std::string root{};  // A mirror shows each path with this before it.
  std::optional<host::Landlock> rules{};
  std::vector<host::Descriptor> held{};
  std::map<std::string, dev_t> devices{};  // Of the mounted copies.

  // Whether a mounted copy has lost its place, because the folder under it was moved or removed.
  [[nodiscard]] bool is_displaced() const;
};

// Method::Mounts. The process must have one thread. It forks: only the child returns, as the first
// process of new namespaces. Throws where the system withholds them.
[[nodiscard]] View mount_view(const Brief& brief);

// Method::Mirror. It also points this process's HOME, PATH and TMPDIR into the mirror.
[[nodiscard]] View mirror_view(const Brief& brief);

// Method::Fence. It points this process's HOME and TMPDIR to the workplace.
[[nodiscard]] View fence_view(const Brief& brief);

// For those two: to read all but what is hidden, and to write in the workplace and what is shared.
[[nodiscard]] host::Landlock rules_for(const Brief& brief);

}  // namespace isolation

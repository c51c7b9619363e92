// Sees every attempt of a player's to create a file, anywhere, and leaves no trace of it.
#pragma once

#include <filesystem>
#include <functional>
#include <set>
#include <string>
#include <vector>

namespace check {

struct Creations {
  std::set<std::string> own;     // In words, a path for the most part.
  std::set<std::string> caches;  // What its language makes unasked, with the cure on a second line.
};

// Runs `play` on a thread of its own, and watches every program that it starts. Their calls go
// ahead. Afterwards what they created or removed is as before, and so is what they wrote to under
// `folders`; elsewhere others may be writing too. An exception from `play` is passed on. Needs a
// system with no host::CallFilter::obstacle().
[[nodiscard]] Creations watch_files(const std::vector<std::filesystem::path>& folders,
                                    const std::function<void()>& play);

// The same for programs that run beside others, and so may change and hold nothing. A call that
// would is refused, after `on_conflict` has been called.
[[nodiscard]] Creations watch_files_in_company(const std::function<void()>& play,
                                               const std::function<void()>& on_conflict);

}  // namespace check

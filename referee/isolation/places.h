// The parts of the file system that a player does not simply see as they are. All paths are
// absolute, with no link on the way.
#pragma once

#include <algorithm>
#include <filesystem>
#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace isolation {

namespace fs = std::filesystem;

struct Place {
  enum class Kind {
    Copied,   // A folder of which only its copy shows.
    Layered,  // A folder that shows as it is now, but for the files that have copies.
    Bound,    // What shows as it is, within a copied or a hidden folder.
    Shared,   // A folder that shows as it is now, and keeps what is written in it.
    Hidden,
    Scratch,  // A task's folder in memory. It starts with its copies, or empty.
  };

  Kind kind = Kind::Hidden;
  std::string copies{};  // The folder that holds its copies, if it has any.

  // Whether a game can write here, and leave no trace.
  [[nodiscard]] bool is_private() const { return kind == Kind::Copied || kind == Kind::Layered; }
};

// A place holds for all below it, down to the next one. Folders come before what is in them.
using Places = std::map<std::string, Place, std::less<>>;

// Also if the two are the same.
[[nodiscard]] bool is_within(std::string_view path, std::string_view folder);

// The entry for `path` or else for the nearest folder above it, in a map or a set of paths.
template <class ByPath>
[[nodiscard]] auto around(ByPath& entries, std::string_view path) {
  for (; !path.empty(); path = path.substr(0, std::min(path.rfind('/'), path.size() - 1))) {
    if (const auto found = entries.find(path); found != entries.end()) return found;
  }
  return entries.end();
}

// The copy of a file, a link or a folder. Empty if it has none.
[[nodiscard]] fs::path copy_of(const Places& places, std::string_view path);

// Whether there is anything at `path`, if only a link that leads nowhere.
[[nodiscard]] bool is_there(const fs::path& path);

// With no link on the way. Empty if it is missing or relative.
[[nodiscard]] std::string real_or_empty(const fs::path& path);

// The home folder and the temporary ones. One that is missing is empty.
[[nodiscard]] std::vector<std::string> scratch_folders();

// Whether a variable of the environment says where programs or their libraries are installed.
[[nodiscard]] bool says_where_tools_are(std::string_view variable);

// Where the system keeps its programs, libraries, settings and devices.
[[nodiscard]] bool is_of_system(std::string_view path);

// A folder that is no one player's, because programs of all kinds rely on it: a folder of tools, or
// one that is or holds the home folder, the temporary one or the system's.
[[nodiscard]] bool is_common_ground(const fs::path& folder);
// Whether hiding the folder would hide the referee's programs, or some of the PATH.
[[nodiscard]] bool holds_tools(const fs::path& folder);

}  // namespace isolation

// A run's snapshot.json: which files its players were, and where their copies are.
#pragma once

#include <cstdint>
#include <set>
#include <vector>

#include "referee/isolation/places.h"

namespace isolation {

inline constexpr std::string_view kManifestFile = "snapshot.json";
inline constexpr std::string_view kStorePrefix = "snapshot-";

using Digests = std::map<std::string, std::string, std::less<>>;

struct Manifest {
  struct Player {
    std::string program;               // Empty for a shell command.
    std::vector<std::string> folders;  // Its own.
  };

  fs::path directory = fs::current_path();  // Where the run was started.
  std::string store;                        // The folder of the copies. Empty once they are gone.
  bool is_saved = false;
  std::int64_t taken = 0;                    // In nanoseconds, by the clock that stamps files.
  std::map<std::string, Player> players;     // By their commands.
  std::map<std::string, std::string> files;  // Those of built-in players, by the names given.
  Places places;
  std::set<std::string> listed;  // All that was in the copied folders.
  std::string referee;           // Its digest, if a built-in player depends on the build.
  Digests used;                  // Each file that a player has read.
};

// Paths within the manifest's `directory` are saved as relative ones, so that a project can move.
void save(const Manifest& manifest, const fs::path& run_folder);
// An empty one if the run has none. Throws base::FormatError.
[[nodiscard]] Manifest read_manifest(const fs::path& run_folder,
                                     const fs::path& directory = fs::current_path());

// Adds the files that `other`'s players used. Returns one that the two did not have alike, if any.
[[nodiscard]] std::string join(Manifest& manifest, const Manifest& other);

// For a run that has no more games to play.
void remove_copies(const fs::path& run_folder);

// The manifest too, for a run that never began.
void remove_snapshot(const fs::path& run_folder);

[[nodiscard]] std::string content_digest(const fs::path& file);
// Of a file's content or of a link's target. Empty if `path` is neither.
[[nodiscard]] std::string file_digest(const fs::path& path);

// Why a run cannot go on, now that `what` has changed.
[[nodiscard]] std::string changed_text(const std::string& what);

// For the user: without the current folder, and printable.
[[nodiscard]] std::string shown(const std::string& path);

}  // namespace isolation

// Keeps a run to the files that its players began with. It notes each file that they read, gives it
// a copy if it can, and otherwise watches it.
#pragma once

#include <mutex>

#include "referee/isolation/snapshot.h"

namespace isolation {

// Any thread may use it.
class FileRecord {
 public:
  explicit FileRecord(Manifest manifest);
  // Removes copies that no saved manifest knows of.
  ~FileRecord();
  FileRecord(const FileRecord&) = delete;
  FileRecord& operator=(const FileRecord&) = delete;

  // Before any game. Throws if a used file is no longer what it was. One that has no digest yet
  // gets one.
  void require_as_recorded();

  // From now on the manifest is kept up to date in that folder.
  void save_in(const fs::path& run_folder);

  // Changes whenever players are to be shown other places.
  [[nodiscard]] int edition() const;
  [[nodiscard]] Manifest manifest() const;
  // For one of Entrants::files. Empty if it has no copy.
  [[nodiscard]] fs::path copy_for(const std::string& name) const;

  // Files that a player has read: copies, and the files themselves. Throws host::MachineFault if
  // one of the latter is newer than the run.
  void note(const std::vector<std::string>& copies, const std::vector<std::string>& originals);
  bool make_private(const std::string& path);

  // Changes whenever a watched file is found to have been touched.
  [[nodiscard]] int disturbances() const;
  // After a game that began at `disturbances_before` and read `originals`. Throws
  // host::MachineFault unless it had the right files throughout.
  void require_unchanged(const std::set<std::string>& originals, int disturbances_before);

 private:
  using Stamp = std::array<std::int64_t, 3>;
  struct Watched {
    Stamp stamp;
    bool has_copy;  // Then the original matters only to a game that has read it.
  };

  [[nodiscard]] static Stamp stamp_of(const std::string& file);
  void watch(const std::string& file);
  void save_manifest() const;

  mutable std::mutex mutex_;
  Manifest manifest_;
  fs::path run_folder_;
  std::map<std::string, Watched> watched_;
  std::int64_t room_for_copies_;
  int edition_ = 0;
  int disturbances_ = 0;
  std::string disturbed_;
};

}  // namespace isolation

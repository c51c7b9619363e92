// The one referee that may add to a run folder.
#pragma once

#include <exception>
#include <filesystem>
#include <string>
#include <vector>

#include "referee/arena/journal_file.h"
#include "referee/arena/scoreboard.h"
#include "referee/host/descriptor.h"

namespace arena {

// A POSIX record lock on the file `name`: it works over NFS, no child inherits it, and it ends with
// its process. Throws if another referee holds it.
[[nodiscard]] host::Descriptor lock_folder(const std::filesystem::path& folder,
                                           std::string_view name = kLockFile);

// Makes the folder for a new run, if need be. Throws if it holds a run already.
void prepare_folder(const std::filesystem::path& folder);

// Starts a run in `folder`, which is made if need be. Throws if it holds a run already.
Run create_run(const std::filesystem::path& folder, const Plan& plan);

// Puts `plan` in the place of the folder's, at once.
void write_plan(const std::filesystem::path& folder, const Plan& plan);

// Removes a run's own files if it has no games. Returns whether it did.
bool discard_if_empty(const Run& run);

class RunWriter {
 public:
  // Locks the folder, counts its games into `scoreboard`, and sets aside what a crash left of a
  // line. Throws if another referee holds the lock.
  RunWriter(Run run, Scoreboard& scoreboard);

  [[nodiscard]] const Run& run() const { return run_; }
  [[nodiscard]] const GameSet& games() const { return games_; }
  [[nodiscard]] const Scoreboard& scoreboard() const { return scoreboard_; }

  // Counts a game and appends it. If the disk refuses, the journal is left whole and this throws.
  // A journal that somebody else has changed is first put back. If the folder no longer holds the
  // run, the games are saved in another and this throws.
  void append(const Entry& entry);
  // The same in two steps, so that many games share one write. A game is safe, and among games(),
  // only once it is flushed. `has_copy` is what copy_if_forfeit() returned.
  void add(const Entry& entry, bool has_copy = false);
  void flush();
  [[nodiscard]] std::size_t unflushed_bytes() const { return lines_.size(); }

  // Any thread may call these two at any time.
  // Spares add() the wait for the disk that a forfeit's own file takes. Returns whether it did.
  [[nodiscard]] bool copy_if_forfeit(const Entry& entry) const;
  // Keeps a replay in the subfolder of that name, whether or not its game counts.
  void save_apart(std::string_view subfolder, GameNumber game, const std::string& replay) const;
  // Returns once the disk has all that was appended, with the same care.
  void sync();

 private:
  [[nodiscard]] bool has_its_plan() const;
  void mend_journal();
  void recover();
  [[noreturn]] void rescue();

  Run run_;
  Scoreboard& scoreboard_;
  host::Descriptor lock_;
  host::Descriptor plan_file_;  // Open, so that no other file can pass for it.
  JournalFile journal_;
  GameSet games_;
  std::string lines_;                  // Those that wait for flush(),
  std::vector<GameNumber> unflushed_;  // and their games.
  std::filesystem::path home_;         // The folder, as it was found.
  std::exception_ptr loss_of_home_;
};

}  // namespace arena

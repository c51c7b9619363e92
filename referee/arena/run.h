// A run folder, to read: run.json holds its plan and games.jsonl its finished games.
#pragma once

#include <filesystem>
#include <stdexcept>
#include <string>

#include "referee/arena/journal_reader.h"
#include "referee/arena/plan.h"
#include "referee/arena/plan_check.h"

namespace arena {

inline constexpr std::string_view kPlanFile = "run.json";
inline constexpr std::string_view kJournalFile = "games.jsonl";
inline constexpr std::string_view kLockFile = "run.lock";

// Whether `path` is a run folder, or one of those two files in one.
[[nodiscard]] bool is_run(const std::filesystem::path& path);

// Whether another process is playing the run in that folder now.
[[nodiscard]] bool is_being_played(const std::filesystem::path& folder);

struct NotARun : std::runtime_error {
  using std::runtime_error::runtime_error;
};

class Run {
 public:
  // `path` is as for is_run. Throws, naming it, if there is no readable plan: NotARun if there is
  // none at all.
  explicit Run(const std::filesystem::path& path);

  [[nodiscard]] const std::filesystem::path& folder() const { return folder_; }
  [[nodiscard]] const Plan& plan() const { return plan_; }
  [[nodiscard]] std::filesystem::path journal_path() const { return folder_ / kJournalFile; }
  // The file of a game's own in a subfolder, "forfeits" or "interrupted".
  [[nodiscard]] std::filesystem::path game_path(std::string_view subfolder, GameNumber game) const;

  // As errors name a game.
  [[nodiscard]] std::string source_of(GameNumber game) const;

  // A digest of what the run plays, the same in all its shards. Each line of the journal has it.
  [[nodiscard]] const std::string& stamp() const { return stamp_; }
  // Sets how lines with another stamp, or none, are told from another run's.
  void check_games_by(PlanCheck check) { check_game_ = std::move(check); }
  // Throws ForeignGame unless the replay is the one planned, whatever its stamp.
  void require_own(GameNumber game, const base::Document& replay) const;

  // Visits each finished game once, in the order of their ending, holding one at a time. It is
  // safe while another referee writes. Damaged lines are skipped and logged. Throws
  // base::FormatError for a journal that is not this run's, or not a game a line. Given an earlier
  // scan, it visits only the games that have ended since.
  JournalScan read(const EntryVisitor& visit, JournalScan earlier = {}) const;
  // Throws what read() would, so that a command can refuse before it writes anything.
  void require_own_journal() const;
  // One game's replay. Throws if the run does not hold it.
  [[nodiscard]] std::string replay(GameNumber game) const;
  // The same, but it checks no other line if it can help it. `offset` is that of its entry.
  [[nodiscard]] std::string quick_replay(GameNumber game, std::optional<std::int64_t> offset) const;

 private:
  void admit(const Entry& entry) const;

  std::filesystem::path folder_;
  Plan plan_;
  std::string stamp_;
  PlanCheck check_game_;
};

}  // namespace arena

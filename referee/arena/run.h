// A run folder, to read: run.json holds its plan and games.jsonl its finished games.
#pragma once

#include <filesystem>
#include <functional>
#include <stdexcept>
#include <string>
#include <vector>

#include "referee/arena/game_set.h"
#include "referee/arena/journal.h"
#include "referee/arena/plan.h"

namespace arena {

inline constexpr std::string_view kPlanFile = "run.json";
inline constexpr std::string_view kJournalFile = "games.jsonl";

// Whether `path` is a run folder, or one of those two files in one.
[[nodiscard]] bool is_run(const std::filesystem::path& path);

struct NotARun : std::runtime_error {
  using std::runtime_error::runtime_error;
};

// Thrown by a visitor to have its entry treated as a damaged line.
struct DamagedEntry : std::runtime_error {
  using std::runtime_error::runtime_error;
};

// What a pass over the journal found.
struct Census {
  struct Line {
    std::int64_t number;  // From 1.
    std::int64_t offset;
    std::int64_t length;
  };

  GameSet games;
  std::vector<Line> damaged;
  std::int64_t length = 0;  // In bytes, without a torn last line.
  bool torn = false;        // The last line was cut short, or is being written now.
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

  // Visits each finished game once, in the order of their ending, holding one at a time. It is
  // safe while another referee writes. Damaged lines are skipped and logged.
  Census read(const std::function<void(const Entry&)>& visit) const;
  // One game's replay. Throws if the run does not hold it.
  [[nodiscard]] std::string replay(GameNumber game) const;

 private:
  std::filesystem::path folder_;
  Plan plan_;
};

}  // namespace arena

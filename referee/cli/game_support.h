// The interface that each game implements. It is all that the shared commands know of a game.
#pragma once

#include "referee/cli/assignment.h"
#include "referee/cli/exam.h"
#include "referee/cli/run_kind.h"
#include "referee/view/request.h"
#include "replays/viewer/page.h"

namespace serve {
class Site;
}

namespace study {
class GameStudy;
}

namespace cli {

struct RerunRequest;
struct RerunResult;

// Adds a game's own routes to `referee serve`, once the command line has been parsed.
using Service = std::function<void(serve::Site&)>;

// The engine's budget for each ply of `view --analyse`.
struct AnalysisNodes {
  std::uint64_t usual = 0;
  std::uint64_t most = 0;
};

// What `referee tune` builds on: a run in which one player is both sides, in pairs of games.
struct SelfPlay {
  const RunKind* kind;  // See tuning_kind.h.
  // Runs after the command line has been parsed.
  std::function<arena::Plan(const PlayerOptions& options, arena::GameNumber games)> plan;
};

// A function that takes a replay throws base::FormatError with the first discrepancy in it.
class GameSupport {
 public:
  virtual ~GameSupport() = default;

  // As its replays have it under "game".
  [[nodiscard]] virtual std::string_view name() const = 0;
  // Those that play it.
  [[nodiscard]] virtual std::vector<Subcommand> subcommands() const = 0;
  [[nodiscard]] virtual std::vector<const RunKind*> run_kinds() const = 0;

  // How the game ended, in one printable line.
  [[nodiscard]] virtual std::string headline(const base::Document& replay) const = 0;
  // What a run records of the game, but for the replay itself.
  [[nodiscard]] virtual arena::Played summarise(const base::Document& replay) const = 0;
  // All that a seat, from 1, was sent. Throws for a seat that the game does not have.
  [[nodiscard]] virtual std::string transcript(const base::Document& replay, int seat) const = 0;
  [[nodiscard]] virtual viewer::PageData page_data(const base::Document& replay,
                                                   const view::Request& request) const = 0;
  // One step, for a terminal.
  [[nodiscard]] virtual std::string position_text(const base::Document& replay,
                                                  const view::Request& request) const = 0;

  // The folder under replays/viewer/ whose stage.js draws the page's data.
  [[nodiscard]] virtual std::string_view stage() const { return name(); }
  // For `referee rerun`. Without it, that refuses the game's replays.
  [[nodiscard]] virtual RerunResult rerun(const base::Document& replay,
                                          const RerunRequest& request) const;
  // Zeros if the game has no analysis.
  [[nodiscard]] virtual AnalysisNodes analysis_nodes() const { return {}; }
  // Adds the game's own options to `referee tune`. Nothing if its players cannot be tuned.
  [[nodiscard]] virtual std::optional<SelfPlay> define_tuning(CLI::App& /*command*/) const {
    return {};
  }
  // For `ask`, `puzzles`, `export` and the report on losses. Null if the game has none of them.
  [[nodiscard]] virtual const study::GameStudy* study() const { return nullptr; }
  // Adds the game's own options to `referee check`. Empty if the game has no checklist.
  [[nodiscard]] virtual ExamMaker define_exam(CLI::App& /*command*/) const { return {}; }
  // Its program is empty if teams submit no players of the game.
  [[nodiscard]] virtual Assignment assignment() const { return {}; }
  // Adds the game's own options to `referee serve`. Empty if its replays are all that it serves.
  [[nodiscard]] virtual Service define_service(CLI::App& /*command*/) const { return {}; }
};

}  // namespace cli

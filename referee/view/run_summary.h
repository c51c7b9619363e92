// What each kind of run says on its page.
#pragma once

#include <memory>
#include <vector>

#include "base/phrase.h"
#include "referee/arena/scoreboard.h"

namespace view {

enum class SeatResult { Won, Drew, Lost };

// One game's row in the list.
struct Listing {
  std::vector<int> players;  // By seat, as indexes into Summary::players().
  std::vector<SeatResult> results;
  std::string reason;
  int length = 0;
  int urgency = 0;  // A saved page holds games in order of this, lowest first.
  int whose = 0;    // Among equals, each value of this and each reason gets its turn.
};

// It follows a run's games as they come, and can describe the run at any point.
class Summary {
 public:
  virtual ~Summary() = default;

  [[nodiscard]] virtual arena::Scoreboard& scoreboard() = 0;
  // It hears of each game that the scoreboard has counted.
  [[nodiscard]] virtual Listing list(const arena::Entry& entry) = 0;

  [[nodiscard]] virtual std::vector<std::string> players() const = 0;
  // What a game's length counts, as the heading of a column.
  [[nodiscard]] virtual base::Phrase length_heading() const = 0;
  // The games that its tables lead to, which a saved page holds next after the forfeits.
  [[nodiscard]] virtual std::vector<arena::GameNumber> featured() const { return {}; }
  // Sets the title and the result of a Run of replays/viewer/run/model.js, and adds to its facts,
  // warnings, tables and traces. `report` is the run's JSON report.
  virtual void describe(const base::Json& report, base::Json& page) const = 0;
};

// For a summary that adds to another, or changes a part of it.
class SummaryOver : public Summary {
 public:
  explicit SummaryOver(std::unique_ptr<Summary> under) : under_(std::move(under)) {}

  arena::Scoreboard& scoreboard() override { return under_->scoreboard(); }
  Listing list(const arena::Entry& entry) override { return under_->list(entry); }
  [[nodiscard]] std::vector<std::string> players() const override { return under_->players(); }
  [[nodiscard]] base::Phrase length_heading() const override { return under_->length_heading(); }
  [[nodiscard]] std::vector<arena::GameNumber> featured() const override {
    return under_->featured();
  }
  void describe(const base::Json& report, base::Json& page) const override {
    under_->describe(report, page);
  }

 private:
  std::unique_ptr<Summary> under_;
};

// The run must outlive its summary.
using RunSummary = std::unique_ptr<Summary> (*)(const arena::Run& run);

[[nodiscard]] std::unique_ptr<Summary> summarise_match(const arena::Run& run);
[[nodiscard]] std::unique_ptr<Summary> summarise_tournament(const arena::Run& run);

}  // namespace view

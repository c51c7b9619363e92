// The report of a run of castle games.
#pragma once

#include "referee/arena/forfeit_groups.h"
#include "referee/arena/in_order.h"
#include "referee/arena/scoreboard.h"
#include "referee/arena/table.h"
#include "referee/castle/run_tally.h"

namespace castle {

// The teams' figures as they are printed, under a row of headings.
[[nodiscard]] arena::PhraseTable table_of(const RunTally& tally);
// Sentences on how the first team did against the second. None for one team.
[[nodiscard]] std::vector<base::Phrase> comparison_of(const RunTally& tally);
// A sentence for each team whose figures rest on fewer games than it played.
[[nodiscard]] std::vector<base::Phrase> repeat_notes(const RunTally& tally);

class Scoreboard : public arena::Scoreboard {
 public:
  explicit Scoreboard(const arena::Run& run);

  void count(const arena::Entry& entry) override;
  [[nodiscard]] bool decided() const override { return course().ended(); }
  [[nodiscard]] std::optional<bool> passed() const override { return course().passed(); }
  [[nodiscard]] std::optional<arena::GameNumber> expected_games() const override {
    return course().expected_games(games_);
  }
  [[nodiscard]] std::string status() const override;
  void write_text(std::ostream& out) const override;
  void write_json(nlohmann::json& report) const override;
  void write_csv(std::ostream& out) const override;

  [[nodiscard]] RunTally tally() const { return tally_.whole(); }
  // The test, which rests on the games up to the first that is missing.
  [[nodiscard]] const arena::MatchCourse& course() const { return tally_.settled().course(); }
  // The lead and the test's verdict, under headings. No rows unless the run has a test.
  [[nodiscard]] int team_of(arena::GameNumber game) const { return tally_.settled().team_of(game); }
  [[nodiscard]] arena::PhraseTable test_rows() const;
  void watch(arena::InOrder<RunTally>::Watcher watcher) { tally_.watch(std::move(watcher)); }

 private:
  Scoreboard(const arena::Run& run, const Settings& settings);

  arena::Run run_;
  bool has_test_;
  arena::InOrder<RunTally> tally_;
  arena::ForfeitGroups removals_;
  arena::GameNumber games_ = 0;
  std::int64_t games_with_removals_ = 0;
};

}  // namespace castle

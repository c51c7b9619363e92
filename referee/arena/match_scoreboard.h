// What a match says of its first player against its second.
#pragma once

#include "referee/arena/scoreboard.h"
#include "referee/arena/standings.h"
#include "referee/arena/statistics/match_course.h"
#include "referee/arena/table.h"

namespace arena {

class MatchScoreboard : public Scoreboard {
 public:
  explicit MatchScoreboard(Run run);

  void count(const Entry& entry) override;
  [[nodiscard]] bool decided() const override { return course_.ended(); }
  [[nodiscard]] std::optional<bool> passed() const override { return course_.passed(); }
  [[nodiscard]] std::optional<GameNumber> expected_games() const override;
  [[nodiscard]] std::string status() const override;
  void write_text(std::ostream& out) const override;
  void write_json(nlohmann::json& report) const override;
  void write_csv(std::ostream& out) const override;

  [[nodiscard]] const Standings& standings() const { return standings_; }
  // The lines of the report, each a heading and its text: of the games, and of the test, if any.
  [[nodiscard]] PhraseTable findings() const;
  [[nodiscard]] PhraseTable test_findings() const;
  // How likely it is that the first player is the stronger.
  [[nodiscard]] base::Phrase superiority() const;
  // The test's verdict, or why it has none. There must be a test.
  [[nodiscard]] base::Phrase verdict_text() const;
  // As trace_json gives it.
  [[nodiscard]] nlohmann::json trace() const;

 private:
  Run run_;
  Standings standings_;
  MatchCourse course_;  // That of a shard has no test: it must not decide.
};

}  // namespace arena

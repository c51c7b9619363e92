// What a match says of its first player against its second.
#pragma once

#include "referee/arena/scoreboard.h"
#include "referee/arena/standings.h"
#include "referee/arena/statistics/match_course.h"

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
  // The test's verdict, or why it has none, as a phrase. There must be a test.
  [[nodiscard]] std::string verdict_text() const;
  // How the estimate moved, in at most 256 points: games, elo, elo_low, elo_high and, under SPRT,
  // llr.
  [[nodiscard]] nlohmann::json trace() const;

 private:
  Run run_;
  Standings standings_;
  MatchCourse course_;  // That of a shard has no test: it must not decide.
};

}  // namespace arena

// What a tournament says of its field: ratings and a cross table.
#pragma once

#include "referee/arena/scoreboard.h"
#include "referee/arena/standings.h"
#include "referee/arena/statistics/elo.h"

namespace arena {

class TournamentScoreboard : public Scoreboard {
 public:
  explicit TournamentScoreboard(Run run);

  void count(const Entry& entry) override { standings_.count(entry); }
  [[nodiscard]] std::string status() const override;
  void write_text(std::ostream& out) const override;
  void write_json(nlohmann::json& report) const override;
  void write_csv(std::ostream& out) const override;

  [[nodiscard]] const Standings& standings() const { return standings_; }
  void watch(InOrder<Sieve>::Watcher watcher) { standings_.watch(std::move(watcher)); }
  [[nodiscard]] std::vector<Rating> ratings(const Sieve& sieve) const;

 private:
  // Each player's record against each other.
  [[nodiscard]] std::vector<std::vector<Record>> cross_table() const;
  void write_ratings(std::ostream& out, const std::vector<Rating>& ratings) const;
  void write_cross_table(std::ostream& out, const std::vector<int>& order) const;

  Run run_;
  Standings standings_;
};

}  // namespace arena

// The results of a run of castle games: each team's rescues and rounds, and how two teams compare.
#pragma once

#include <map>
#include <set>

#include "referee/arena/scoreboard.h"
#include "referee/arena/statistics/estimate.h"
#include "referee/arena/table.h"
#include "referee/castle/outcome.h"

namespace castle {

struct TeamScore {
  Team players;
  std::int64_t games = 0;
  arena::Sample rounds{};  // Of the rescues only: a team that gives up early is not quick.
  arena::Sample rooms{};
  arena::Sample treasure{};
  std::map<Fate, std::int64_t> fates{};

  void add(const Outcome& outcome);
  [[nodiscard]] nlohmann::json json() const;
};

class Scoreboard : public arena::Scoreboard {
 public:
  explicit Scoreboard(const arena::Run& run);

  void count(const arena::Entry& entry) override;
  [[nodiscard]] std::string status() const override;
  void write_text(std::ostream& out) const override;
  void write_json(nlohmann::json& report) const override;
  void write_csv(std::ostream& out) const override;

  [[nodiscard]] const std::vector<TeamScore>& teams() const { return teams_; }
  // The teams' figures as they are printed, under a row of headings.
  [[nodiscard]] arena::Table table() const;
  // Sentences on how the first team did against the second. None for one team.
  [[nodiscard]] std::vector<std::string> comparison() const;

 private:
  static constexpr std::size_t kListedRemovals = 10;

  void compare(const Outcome& first, const Outcome& second);

  arena::Run run_;
  std::vector<TeamScore> teams_;
  std::map<arena::GameNumber, Outcome> unpaired_;  // By castle.
  arena::Sample difference_;                       // In rounds, where both teams rescued the frog.
  std::int64_t better_ = 0;
  std::int64_t worse_ = 0;
  std::int64_t level_ = 0;
  std::int64_t games_with_removals_ = 0;
  std::set<arena::GameNumber> first_removals_;
};

}  // namespace castle

// What the games of a castle run add up to: each team's figures, and how two teams compare.
#pragma once

#include <map>

#include "referee/arena/statistics/estimate.h"
#include "referee/arena/statistics/match_course.h"
#include "referee/arena/statistics/novelty.h"
#include "referee/arena/statistics/shares.h"
#include "referee/castle/game_summary.h"
#include "referee/castle/settings.h"
#include "replays/castle/verdict_text.h"

namespace castle {

// What one game's figures can be. No interval goes beyond.
struct Possible {
  arena::Range rounds{};
  arena::Range rooms{};
  arena::Range treasure{};
};

struct TeamScore {
  Team players;
  Possible possible{};
  arena::Sample rescues{};  // One or zero, for every game.
  arena::Sample rounds{};   // Of the rescues only: a team that gives up early is not quick.
  arena::Sample rooms{};
  arena::Sample treasure{};
  std::map<Fate, std::int64_t> fates{};
  std::int64_t repeats = 0;
  std::string label = team_label(players);  // Two teams of a run never have the same.

  void add(const GameSummary& summary, bool is_new = true);
  [[nodiscard]] std::int64_t games() const { return rescues.count(); }
  [[nodiscard]] arena::Estimate mean_rounds() const { return rounds.mean(possible.rounds); }
  [[nodiscard]] nlohmann::json json() const;
};

// From the first team's side.
struct Comparison {
  arena::Range possible{};
  arena::Sample difference{};  // In rounds, where both teams rescued the frog.
  arena::Shares shares{};
  std::int64_t better = 0;
  std::int64_t worse = 0;
  std::int64_t level = 0;

  void add(const GameSummary& first, const GameSummary& second, bool is_new);
  [[nodiscard]] arena::Estimate mean_difference() const { return difference.mean(possible); }
  [[nodiscard]] nlohmann::json json() const;
};

class RunTally {
 public:
  struct Game {
    arena::GameNumber number = 0;
    GameSummary summary;
  };

  // A shard makes no test, whatever its settings: it must not decide.
  explicit RunTally(const Settings& settings, bool is_shard = false);

  // Games come by rising number, perhaps with gaps.
  void add(const Game& game);

  // Only games in one fixed castle can: a generated castle is new each time.
  [[nodiscard]] bool can_repeat() const { return can_repeat_; }
  [[nodiscard]] const std::vector<TeamScore>& teams() const { return teams_; }
  [[nodiscard]] int team_of(arena::GameNumber game) const { return rota_.turn(game - 1).lineup; }
  // Whether it compares two teams castle by castle, or ranks any number.
  [[nodiscard]] bool is_duel() const { return !is_ranked_ && teams_.size() == 2; }
  [[nodiscard]] bool is_ranked() const { return is_ranked_; }
  // If they are ranked, the most rescues come first, and then the fewest rounds.
  [[nodiscard]] std::vector<const TeamScore*> in_order() const;
  [[nodiscard]] const Comparison& comparison() const { return comparison_; }
  [[nodiscard]] const arena::MatchCourse& course() const { return course_; }

 private:
  bool can_repeat_;
  bool is_ranked_;
  arena::Rota rota_;
  std::vector<TeamScore> teams_;
  Comparison comparison_;
  arena::MatchCourse course_;
  arena::DigestSet seen_;
  std::vector<arena::Novelty> novelty_;  // By team.
  Game previous_;
  bool previous_was_new_ = false;
};

}  // namespace castle

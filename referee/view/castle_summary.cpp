#include <fmt/format.h>

#include <nlohmann/json.hpp>
#include <numeric>

#include "referee/arena/report.h"
#include "referee/castle/scoreboard.h"
#include "referee/view/castle_view.h"
#include "replays/castle/verdict_text.h"

namespace castle {
namespace {

// A row of the list is a team's game, with the frog's fate as its outcome.
view::Listing listing_of(const arena::Entry& entry, std::size_t teams) {
  const Outcome outcome = read_outcome(*entry.summary);
  const int team = static_cast<int>((entry.game - 1) % teams);
  const Fate worst = std::accumulate(outcome.fates.begin(), outcome.fates.end(), Fate::Rescued,
                                     [](Fate a, Fate b) { return std::max(a, b); });
  return {{team},         {outcome.rescued ? 0 : 1}, name_of(worst),
          outcome.rounds, outcome.rescued ? 1 : 0,   team};
}

// The mean rounds so far, for each team, at ever wider steps.
class RoundsTrace {
 public:
  void sample(const TeamScore& team, std::size_t index) {
    const arena::Estimate mean = team.rounds.mean();
    if (team.games < due_[index] || !mean.value || !mean.low || !mean.high) return;
    due_[index] = team.games + 1 + team.games / 50;
    lines_[index]["name"] = team_label(team.players);
    lines_[index]["points"].push_back(
        {{"games", team.games}, {"value", *mean.value}, {"low", *mean.low}, {"high", *mean.high}});
  }

  [[nodiscard]] replays::Json traces() const {
    replays::Json trace{{"title", "Rounds to a rescue, with the 95% interval"},
                        {"levels", replays::Json::array()}};
    for (const replays::Json& line : lines_) {
      if (!line.is_null()) trace["lines"].push_back(line);
    }
    return trace.contains("lines") ? replays::Json::array({trace}) : replays::Json::array();
  }

 private:
  std::array<std::int64_t, 2> due_{10, 10};  // Before that, the interval would fill the chart.
  std::array<replays::Json, 2> lines_;
};

}  // namespace

view::GameList summarise_run(const arena::Run& run, replays::Json& page) {
  Scoreboard scoreboard(run);
  const std::vector<TeamScore>& teams = scoreboard.teams();
  std::vector<std::string> labels(teams.size());
  for (std::size_t i = 0; i < teams.size(); ++i) labels[i] = team_label(teams[i].players);
  view::GameList list({labels, {"won", "lost"}, "rounds", "then games without a rescue"});
  RoundsTrace trace;
  const arena::Census census = run.read([&](const arena::Entry& entry) {
    arena::count_entry(scoreboard, entry);
    list.add(entry, listing_of(entry, teams.size()));
    const std::size_t team = (entry.game - 1) % teams.size();
    trace.sample(teams[team], team);
  });

  const arena::Table table = scoreboard.table();
  const std::vector<std::string> comparison = scoreboard.comparison();
  page["title"] = fmt::format("{} in the castle", fmt::join(labels, " against "));
  page["result"] = fmt::format("{} rescued the frog in {} of {} castles.", labels[0],
                               teams[0].rounds.count(), teams[0].games);
  page["facts"] = {fmt::format("{} games", census.games.size()), run.folder().string()};
  page["warnings"] = replays::Json::array();
  if (const std::string missing = arena::Report{run, census.games, scoreboard}.shortfall();
      !missing.empty()) {
    page["warnings"].push_back(missing);
  }
  page["tables"].push_back({{"title", "Rescues"},
                            {"note", fmt::format("{}", fmt::join(comparison, " "))},
                            {"columns", table.front()},
                            {"rows", arena::Table(table.begin() + 1, table.end())}});
  page["traces"] = trace.traces();
  return list;
}

}  // namespace castle

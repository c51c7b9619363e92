#include <fmt/ranges.h>

#include <nlohmann/json.hpp>
#include <numeric>

#include "referee/castle/scoreboard.h"
#include "referee/castle/view/view.h"
#include "replays/castle/verdict_text.h"

namespace castle {
namespace {

// A row of the list is a team's game, with the frog's fate as its outcome.
view::Listing listing_of(const arena::Entry& entry, std::size_t teams) {
  const GameSummary summary = read_summary(*entry.summary);
  const int team = static_cast<int>((entry.game - 1) % teams);
  const Fate worst = std::accumulate(summary.fates.begin(), summary.fates.end(), Fate::Rescued,
                                     [](Fate a, Fate b) { return std::max(a, b); });
  return {{team},         {summary.rescued ? 0 : 1}, name_of(worst),
          summary.rounds, summary.rescued ? 1 : 0,   team};
}

// Adds the team's mean rounds so far to its line, at ever wider steps.
void extend_line(base::Json& line, const TeamScore& team) {
  constexpr std::int64_t kFirst = 10;  // Before that, the interval would fill the chart.
  const std::int64_t latest =
      line.is_null() ? kFirst - 1 : line["points"].back()["games"].get<std::int64_t>();
  if (team.games() <= latest + latest / 50) return;
  const arena::Estimate mean = team.mean_rounds();
  if (!mean.value || !mean.low || !mean.high) return;
  line["name"] = team_label(team.players);
  line["points"].push_back(
      {{"games", team.games()}, {"value", *mean.value}, {"low", *mean.low}, {"high", *mean.high}});
}

base::Json traces_of(std::vector<base::Json> lines) {
  std::erase(lines, nullptr);
  if (lines.empty()) return base::Json::array();
  return base::Json::array({{{"title", "Rounds to a rescue, with the 95% interval"},
                             {"lines", lines},
                             {"levels", base::Json::array()}}});
}

}  // namespace

view::GameList summarise_run(const arena::Run& run, base::Json& page) {
  Scoreboard scoreboard(run);
  const RunTally empty = scoreboard.tally();
  std::vector<std::string> labels;
  for (const TeamScore& team : empty.teams()) labels.push_back(team_label(team.players));
  view::GameList list({labels, {"won", "lost"}, "rounds", "then games without a rescue"});
  std::vector<base::Json> lines(labels.size());
  scoreboard.watch([&](const RunTally& so_far) {
    for (std::size_t i = 0; i < lines.size(); ++i) extend_line(lines[i], so_far.teams()[i]);
  });
  const auto add_row = [&](const arena::Entry& entry) {
    list.add(entry, listing_of(entry, labels.size()));
  };
  view::read_run(run, scoreboard, add_row, page);

  const RunTally tally = scoreboard.tally();
  const std::vector<TeamScore>& teams = tally.teams();
  const arena::Table table = table_of(tally);
  const std::vector<std::string> comparison = comparison_of(tally);
  page["title"] = fmt::format("{} in the castle", fmt::join(labels, " against "));
  page["result"] = fmt::format("{} rescued the frog in {} of {} castles.", labels[0],
                               teams[0].rounds.count(), teams[0].games());
  for (const std::string& note : repeat_notes(tally)) page["warnings"].push_back(note);
  page["tables"].push_back({{"title", "Rescues"},
                            {"note", fmt::format("{}", fmt::join(comparison, " "))},
                            {"columns", table.front()},
                            {"rows", arena::Table(table.begin() + 1, table.end())}});
  if (const arena::Table test = scoreboard.test_rows(); !test.empty()) {
    page["tables"].push_back({{"title", "The first team's lead"},
                              {"note", ""},
                              {"columns", std::vector<std::string>(2)},
                              {"rows", test}});
  }
  page["traces"] = traces_of(lines);
  return list;
}

}  // namespace castle

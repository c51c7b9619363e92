#include "referee/tune/page.h"

#include <nlohmann/json.hpp>

#include "referee/arena/course_report.h"
#include "referee/tune/scoreboard.h"

namespace tune {
namespace {

base::Json trace_of(const base::Chart& chart) {
  base::Json line{{"name", chart.name}};
  for (const auto& [games, value] : chart.points) {
    line["points"].push_back({{"games", games}, {"value", value}, {"low", value}, {"high", value}});
  }
  const base::Json start{{"value", chart.points.front().value}, {"label", "start"}};
  return {{"title", chart.name},
          {"lines", base::Json::array({line})},
          {"levels", base::Json::array({start})}};
}

}  // namespace

view::GameList summarise_run(const arena::Run& run, base::Json& page, view::RunSummary of_two_sides,
                             ShareOfPair share_of) {
  Scoreboard scoreboard(run, share_of);
  view::read_run(
      run, scoreboard, [](const arena::Entry& /*entry*/) {}, page);
  const arena::Table table = scoreboard.table();
  page["title"] = "Tuning " + scoreboard.tuning().player;
  page["result"] = scoreboard.verdict_text();
  page["tables"].push_back({{"title", "Numbers"},
                            {"note", "Their lead in Elo: " + arena::elo_text(scoreboard.lead())},
                            {"columns", table.front()},
                            {"rows", arena::Table(table.begin() + 1, table.end())}});
  for (const base::Chart& chart : scoreboard.charts()) page["traces"].push_back(trace_of(chart));
  base::Json unused;
  return of_two_sides(run, unused);
}

}  // namespace tune

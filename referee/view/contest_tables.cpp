#include "referee/view/contest_tables.h"

#include <fmt/core.h>

#include <cmath>
#include <nlohmann/json.hpp>

#include "referee/arena/standings_report.h"

namespace view {
namespace {

using base::Json;

constexpr std::size_t kLargestCrossTable = 60;

std::string elo_figure(const Json& elo) {
  return fmt::format("{:+}", std::lround(elo.get<double>()));
}

std::string heading_of(const Json& report, const std::vector<int>& places, std::size_t place) {
  return fmt::format("{}. {}", place + 1,
                     report["players"][places[place]]["name"].get<std::string>());
}

Json meeting_cell(const Json& record) {
  if (record.is_null() || record["games"] == 0) return "";
  const double points = record["wins"].get<double>() + record["draws"].get<double>() / 2;
  return {{"text", fmt::format("{} / {}", points, record["games"].dump())},
          {"score", record["score"]}};
}

}  // namespace

std::vector<int> places_of(const Json& report) {
  std::vector<arena::Rating> ratings;
  for (const Json& player : report["players"]) ratings.push_back({player["elo"].get<double>()});
  return arena::ranking(ratings);
}

Json interval_of(const Json& rated) {
  return {{"value", rated["elo"]}, {"low", rated["elo_low"]}, {"high", rated["elo_high"]}};
}

Json standings_table(const Json& report, const std::string& note) {
  const std::vector<int> places = places_of(report);
  Json rows;
  for (std::size_t place = 0; place < places.size(); ++place) {
    const Json& player = report["players"][places[place]];
    rows.push_back({heading_of(report, places, place), elo_figure(player["elo"]),
                    elo_figure(player["elo_low"]) + " to " + elo_figure(player["elo_high"]),
                    interval_of(player),
                    player["games"] == 0 ? "" : arena::percent_text(player["score"].get<double>()),
                    player["wins"].dump(), player["draws"].dump(), player["losses"].dump(),
                    player["forfeits"].dump()});
  }
  return {{"title", "Standings"},
          {"note", note},
          {"columns",
           {"Player", "Elo", "95% interval", "", "Score", "Wins", "Draws", "Losses", "Forfeits"}},
          {"rows", rows}};
}

Json cross_table(const Json& report) {
  std::vector<int> places = places_of(report);
  std::string note = "The points of the row's player against the column's, out of their games.";
  if (places.size() > kLargestCrossTable) {
    places.resize(kLargestCrossTable);
    note += fmt::format(" These are the first {}; `referee report` has all.", places.size());
  }
  Json columns = Json::array({"Player"});
  Json rows;
  for (std::size_t place = 0; place < places.size(); ++place) {
    columns.push_back(std::to_string(place + 1));
    Json& row = rows.emplace_back(Json::array({heading_of(report, places, place)}));
    for (const int opponent : places) {
      row.push_back(meeting_cell(report["cross_table"][places[place]][opponent]));
    }
  }
  return {{"title", "Cross table"}, {"note", note}, {"columns", columns}, {"rows", rows}};
}

}  // namespace view

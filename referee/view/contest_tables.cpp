#include "referee/view/contest_tables.h"

#include <fmt/core.h>

#include <cmath>
#include <nlohmann/json.hpp>

#include "referee/arena/course_report.h"
#include "referee/arena/standings_report.h"

namespace view {
namespace {

using base::Json;
using base::phrase;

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

Json interval_of(const Json& rated) {
  return {{"value", rated["elo"]}, {"low", rated["elo_low"]}, {"high", rated["elo_high"]}};
}

Json level(const Json& value, const base::Phrase& label) {
  return {{"value", value}, {"label", label}};
}

Json trace_of(const base::Phrase& title, const base::Phrase& name, const Json& points,
              const Json& levels) {
  return {{"title", title},
          {"lines", Json::array({{{"name", name}, {"points", points}}})},
          {"levels", levels}};
}

}  // namespace

std::vector<int> places_of(const Json& report) {
  std::vector<arena::Rating> ratings;
  for (const Json& player : report["players"]) ratings.push_back({player["elo"].get<double>()});
  return arena::ranking(ratings);
}

Json findings_table(const base::Phrase& title, const arena::PhraseTable& findings) {
  return {{"layout", "findings"}, {"title", title}, {"rows", findings}};
}

Json records_table(const base::Phrase& title, const arena::PhraseTable& table,
                   const std::vector<base::Phrase>& notes) {
  return {{"layout", "records"},
          {"title", title},
          {"notes", notes},
          {"columns", table.front()},
          {"rows", arena::PhraseTable(table.begin() + 1, table.end())}};
}

Json standings_table(const Json& report, bool rated) {
  const std::vector<int> places = places_of(report);
  std::vector<base::Phrase> columns{phrase("Player"), phrase("Score"),  phrase("Wins"),
                                    phrase("Draws"),  phrase("Losses"), phrase("Forfeits")};
  if (rated) columns.insert(columns.begin() + 1, {phrase("Elo"), phrase("95% interval"), ""});
  Json table{{"layout", "records"}, {"title", phrase("Standings")}, {"columns", columns}};
  for (std::size_t place = 0; place < places.size(); ++place) {
    const Json& player = report["players"][places[place]];
    Json& row = table["rows"].emplace_back(Json::array({heading_of(report, places, place)}));
    if (rated) {
      row.emplace_back(elo_figure(player["elo"]));
      row.emplace_back(
          phrase("{0} to {1}", elo_figure(player["elo_low"]), elo_figure(player["elo_high"])));
      row.push_back(interval_of(player));
    }
    row.emplace_back(player["games"] == 0 ? "-"
                                          : arena::percent_text(player["score"].get<double>()));
    for (const char* key : {"wins", "draws", "losses", "forfeits"})
      row.emplace_back(player[key].dump());
  }
  if (rated)
    table["notes"].emplace_back(phrase("Bradley-Terry ratings, with the field's mean at zero."));
  return table;
}

Json cross_table(const Json& report) {
  std::vector<int> places = places_of(report);
  std::vector notes{
      phrase("The points of the row's player against the column's, out of their games.")};
  if (places.size() > kLargestCrossTable) {
    places.resize(kLargestCrossTable);
    notes.push_back(phrase("These are the first {0}; `referee report` has all.", places.size()));
  }
  Json columns;
  columns.emplace_back(phrase("Player"));
  Json rows;
  for (std::size_t place = 0; place < places.size(); ++place) {
    columns.push_back(std::to_string(place + 1));
    Json& row = rows.emplace_back(Json::array({heading_of(report, places, place)}));
    for (const int opponent : places) {
      row.push_back(meeting_cell(report["cross_table"][places[place]][opponent]));
    }
  }
  return {{"layout", "matrix"},
          {"title", phrase("Cross table")},
          {"notes", notes},
          {"columns", columns},
          {"rows", rows}};
}

Json trace_point(const Json& rated, const Json& games) {
  Json point = interval_of(rated);
  point["games"] = games;
  return point;
}

Json match_traces(const Json& course, const Json& report, const std::string& name) {
  Json elo;
  Json llr;
  for (const Json& point : course) {
    if (point["games"] == 0) continue;
    elo.push_back(trace_point(point, point["games"]));
    const double ratio = point.value("llr", 0.0);
    llr.push_back({{"games", point["games"]}, {"value", ratio}, {"low", ratio}, {"high", ratio}});
  }
  Json traces = Json::array();
  if (elo.empty()) return traces;
  traces.push_back(trace_of(phrase("Elo, with its 95% interval"), name, elo,
                            Json::array({level(0, phrase("even"))})));
  if (!report.contains("sprt")) return traces;
  const Json& sprt = report["sprt"];
  const auto figure = [&](const char* key) {
    return arena::bound_text(sprt[key].get<double>(), sprt.contains("normalised"));
  };
  traces.push_back(trace_of(phrase("SPRT: {0}", base::term(sprt["verdict"].get<std::string>())),
                            phrase("log-likelihood ratio"), llr,
                            {level(sprt["upper"], phrase("pass: {0} Elo", figure("elo1"))),
                             level(sprt["lower"], phrase("fail: {0} Elo", figure("elo0")))}));
  return traces;
}

}  // namespace view

#include "referee/grade/sheet.h"

#include <fmt/ranges.h>

#include <nlohmann/json.hpp>

#include "referee/arena/table.h"

namespace grade {
namespace {

std::vector<std::string> failures_of(const Row& row) {
  std::vector<std::string> ids;
  for (std::size_t i = 0; i < row.score.parts.size(); ++i) {
    if (row.score.parts[i].mark == name_of(check::Mark::Failed)) {
      ids.push_back(row.result->findings[i].id);
    }
  }
  return ids;
}

base::Json row_json(const Row& row) {
  base::Json json{{"team", row.result->team},
                  {"archive", row.result->archive},
                  {"score", row.score.percent()},
                  {"points", row.score.total.earned},
                  {"possible", row.score.total.possible},
                  {"status", name_of(row.result->stage)},
                  {"failed", failures_of(row)},
                  {"feedback", row.feedback.string()}};
  for (std::size_t i = 0; i < row.score.parts.size(); ++i) {
    const auto& [earned, possible, mark] = row.score.parts[i];
    json["criteria"].push_back(to_json(row.result->findings[i]));
    json["criteria"].back().update({{"status", mark}, {"points", earned}, {"possible", possible}});
  }
  return json;
}

arena::Table whole_table(std::span<const Row> rows, const std::vector<check::Criterion>& criteria) {
  arena::Table table{{"team", "score", "points", "possible", "status"}};
  for (const check::Criterion& criterion : criteria) table.back().emplace_back(criterion.id);
  table.back().insert(table.back().end(), {"archive", "feedback"});
  for (const auto& [result, score, feedback] : rows) {
    table.push_back({result->team, fmt::format("{:.1f}", score.percent()),
                     fmt::format("{:g}", score.total.earned),
                     fmt::format("{:g}", score.total.possible),
                     std::string(name_of(result->stage))});
    for (const Points& points : score.parts) table.back().emplace_back(points.mark);
    table.back().insert(table.back().end(), {result->archive, feedback.string()});
  }
  return table;
}

}  // namespace

void write_sheet(std::ostream& out, std::span<const Row> rows,
                 const std::vector<check::Criterion>& criteria, arena::Format format) {
  if (format == arena::Format::Csv) return arena::write_csv(out, whole_table(rows, criteria));
  if (format == arena::Format::Json) {
    base::Json grades = base::Json::array();
    for (const Row& row : rows) grades.push_back(row_json(row));
    out << base::to_line({{"grades", grades}}) << '\n';
    return;
  }
  arena::Table table{{"Team", "Score", "Status", "Failed"}};
  for (const Row& row : rows) {
    table.push_back({row.result->team, fmt::format("{:.1f}%", row.score.percent()),
                     std::string(name_of(row.result->stage)),
                     fmt::format("{}", fmt::join(failures_of(row), " "))});
  }
  arena::write_aligned(out, table, "lrl");
}

}  // namespace grade

#include "referee/study/rows.h"

#include <nlohmann/json.hpp>
#include <stdexcept>
#include <utility>

#include "base/csv.h"

namespace study {
namespace {

std::string csv_line(const base::Json& row, const std::vector<std::string>& columns) {
  std::vector<std::string> cells;
  cells.reserve(columns.size());
  for (const std::string& column : columns) {
    const base::Json& value = row.at(column);
    cells.push_back(value.is_string() ? value.get<std::string>()
                    : value.is_null() ? ""
                                      : base::to_line(value));
  }
  return base::csv_row(cells);
}

}  // namespace

void write_rows(const Scope& scope, RowFormat format, std::ostream& out) {
  std::vector<std::string> columns{"source", "game", "ply", "seat", "player", "given"};
  for (std::string& own : scope.study.columns(scope.nodes > 0)) columns.push_back(std::move(own));
  // It waits for the first row, so that a refusal prints nothing.
  std::string header = format == RowFormat::Csv ? base::csv_row(columns) : "";

  walk(scope, [&](const Choice& choice) -> Delivery {
    if (!choice.mover().matters) return {};
    base::Json row = choice.cursor.row(choice.nodes);
    if (row.is_null()) return {};
    const Origin& origin = choice.game->origin;
    row["source"] = origin.path;
    if (origin.game > 0) row["game"] = origin.game;
    row["ply"] = choice.cursor.ply();
    row["seat"] = choice.cursor.seat();
    row["player"] = choice.mover().player.name;
    row["given"] = choice.cursor.is_given();
    for (const std::string& column : columns) row.emplace(column, nullptr);
    return
        [&, line = format == RowFormat::Csv ? csv_line(row, columns) : base::to_line(row) + '\n'] {
          if (!(out << std::exchange(header, {}) << line)) {
            throw std::runtime_error("cannot write the rows");
          }
        };
  });
  out << header;
}

}  // namespace study

#include "referee/study/rows.h"

#include <stdexcept>
#include <utility>

#include "base/csv.h"
#include "referee/study/row.h"

namespace study {

void write_rows(const Scope& scope, RowFormat format, std::ostream& out) {
  std::vector<std::string> columns{"source", "game", "ply", "seat", "player", "given"};
  for (std::string& own : scope.study.columns(scope.nodes > 0)) columns.push_back(std::move(own));
  // It waits for the first row, so that a refusal prints nothing.
  std::string header = format == RowFormat::Csv ? base::csv_row(columns) : "";

  walk(scope, [&](const Choice& choice) -> Delivery {
    if (!choice.mover().matters) return {};
    const Origin& origin = choice.game->origin;
    Row row(columns);
    row.next().value(origin.path);
    origin.game > 0 ? row.next().value(origin.game) : row.next().null();
    row.next().value(choice.cursor.ply());
    row.next().value(choice.cursor.seat());
    row.next().value(choice.mover().player.name);
    row.next().value(choice.cursor.is_given());
    if (!choice.cursor.write_row(row, choice.nodes)) return {};
    return [&, line = format == RowFormat::Csv ? std::move(row).csv_line()
                                               : std::move(row).json_line()] {
      if (!(out << std::exchange(header, {}) << line)) {
        throw std::runtime_error("cannot write the rows");
      }
    };
  });
  out << header;
}

}  // namespace study

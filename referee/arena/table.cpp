#include "referee/arena/table.h"

#include <algorithm>

#include "base/csv.h"
#include "base/text.h"
#include "referee/arena/text_width.h"

namespace arena {

Table in_english(const PhraseTable& table) {
  Table english;
  for (const std::vector<base::Phrase>& row : table) {
    english.emplace_back();
    for (const base::Phrase& cell : row) english.back().push_back(cell.english());
  }
  return english;
}

void write_aligned(std::ostream& out, const Table& table, std::string_view alignment) {
  Table cells = table;
  std::vector<int> widths;
  for (std::vector<std::string>& row : cells) {
    widths.resize(std::max(widths.size(), row.size()));
    for (std::size_t column = 0; column < row.size(); ++column) {
      row[column] = base::printable(row[column]);
      widths[column] = std::max(widths[column], width_of(row[column]));
    }
  }
  for (const std::vector<std::string>& row : cells) {
    std::string line;
    for (std::size_t column = 0; column < row.size(); ++column) {
      const std::string padding(widths[column] - width_of(row[column]), ' ');
      const bool left = alignment[std::min(column, alignment.size() - 1)] == 'l';
      line += (left ? row[column] + padding : padding + row[column]) + "  ";
    }
    out << line.erase(line.find_last_not_of(' ') + 1) << '\n';
  }
}

void write_csv(std::ostream& out, const Table& table) {
  for (const std::vector<std::string>& row : table) out << base::csv_row(row);
}

}  // namespace arena

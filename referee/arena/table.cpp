#include "referee/arena/table.h"

#include <fmt/ranges.h>
#include <algorithm>

#include "base/text.h"
#include "referee/arena/text_width.h"

namespace arena {
namespace {

std::string csv_cell(const std::string& raw) {
  std::string text = base::printable(raw);
  const bool number = text.find_first_not_of("0123456789.", 1) == std::string::npos;
  if (text.find_first_of(number ? "=+@" : "=+@-") == text.find_first_not_of(' ') && !text.empty()) {
    text.insert(0, "'");
  }
  if (text.find_first_of(",;\"") == std::string::npos) return text;
  std::string quoted = "\"";
  for (const char letter : text) quoted.append(letter == '"' ? 2 : 1, letter);
  return quoted + '"';
}

}  // namespace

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
  for (std::vector<std::string> row : table) {
    std::transform(row.begin(), row.end(), row.begin(), csv_cell);
    out << fmt::format("{}\r\n", fmt::join(row, ","));
  }
}

}  // namespace arena

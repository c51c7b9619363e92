#include "base/csv.h"

#include <charconv>
#include <cmath>

#include "base/text.h"

namespace base {
namespace {

bool is_finite_number(const std::string& text) {
  double value = 0;
  const char* end = text.data() + text.size();
  return std::from_chars(text.data(), end, value).ptr == end && std::isfinite(value);
}

std::string csv_cell(const std::string& raw) {
  std::string text = printable(raw);
  const std::size_t sign = text.find_first_of("=+@-");
  if (sign != std::string::npos && sign == text.find_first_not_of(' ') && !is_finite_number(text)) {
    text.insert(0, "'");
  }
  if (text.find_first_of(",;\"") == std::string::npos) return text;
  std::string quoted = "\"";
  for (const char letter : text) quoted.append(letter == '"' ? 2 : 1, letter);
  return quoted + '"';
}

}  // namespace

std::string csv_row(std::span<const std::string> cells) {
  std::string row;
  for (const std::string& cell : cells) row += (&cell == cells.data() ? "" : ",") + csv_cell(cell);
  return row + "\r\n";
}

}  // namespace base

#include "base/csv.h"

#include <algorithm>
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

void append_cell(std::string& row, const std::string& raw) {
  std::string text = printable(raw);
  const std::size_t first = text.find_first_not_of(' ');
  if (first != std::string::npos &&
      std::string_view("=+@-").find(text[first]) != std::string_view::npos &&
      !is_finite_number(text)) {
    text.insert(0, "'");
  }
  if (std::ranges::none_of(text, [](char c) { return c == ',' || c == ';' || c == '"'; })) {
    row += text;
    return;
  }
  // The quotes that are not written over are those around the cell, and the doubles in it.
  std::size_t next = row.size() + 1;
  row.append(2 * text.size() + 2, '"');
  for (char* const out = row.data(); const char letter : text) {
    out[next] = letter;
    next += letter == '"' ? 2 : 1;
  }
  row.resize(next + 1);
}

}  // namespace

std::string csv_row(std::span<const std::string> cells) {
  std::string row;
  for (const std::string& cell : cells) {
    if (&cell != cells.data()) row += ',';
    append_cell(row, cell);
  }
  return std::move(row) + "\r\n";
}

}  // namespace base

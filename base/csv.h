// CSV that is safe to open in a spreadsheet, whatever its cells hold.
#pragma once

#include <span>
#include <string>

namespace base {

// One row as in RFC 4180, with its CR LF. Each cell is made printable. One that a spreadsheet would
// take for a formula gets an apostrophe in front; a negative number does not.
[[nodiscard]] std::string csv_row(std::span<const std::string> cells);

}  // namespace base

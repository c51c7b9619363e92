// One row of an export, written a column at a time.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "base/json_writer.h"

namespace study {

class Row {
 public:
  // The names must need no escapes, and must outlive it.
  explicit Row(std::span<const std::string> columns);

  // Where to write the one value of the next column.
  base::JsonWriter& next();
  // The same for a later column. Those before it are null.
  base::JsonWriter& skip_to(std::string_view column);
  // For all the columns that are left: its member of each name, or null if it has none.
  void take_rest(const base::Json& object);

  // Each of these finishes the row, and has the line's end.
  [[nodiscard]] std::string json_line() &&;
  [[nodiscard]] std::string csv_line() &&;

 private:
  std::span<const std::string> columns_;
  base::JsonWriter out_;
  std::vector<std::size_t> starts_;  // Of the values.
};

}  // namespace study

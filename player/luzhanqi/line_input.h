// Lines from standard input, with a limit on the wait for each.
#pragma once

#include <chrono>
#include <optional>
#include <string>

namespace luzhanqi {

class LineInput {
 public:
  // Whether anything has come, or comes within `patience`. The end of input counts.
  [[nodiscard]] bool speaks_within(std::chrono::nanoseconds patience) const;
  // Whether next() would return a line without reading.
  [[nodiscard]] bool has_line() const { return buffer_.find('\n') != std::string::npos; }
  // Waits for a line. Nothing at the end of input.
  [[nodiscard]] std::optional<std::string> next();

 private:
  std::string buffer_;
};

}  // namespace luzhanqi

// Lines from standard input, with a limit on the wait for each.
#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <string_view>

namespace luzhanqi {

class LineInput {
 public:
  // Whether anything has come, or comes within `patience`. The end of input counts.
  [[nodiscard]] bool speaks_within(std::chrono::nanoseconds patience) const;
  // Whether next() would return a line without reading.
  [[nodiscard]] bool has_line() const { return unread().find('\n') != std::string::npos; }
  // Waits for a line. Nothing at the end of input. It lasts until the next call.
  [[nodiscard]] std::optional<std::string_view> next();

 private:
  [[nodiscard]] std::string_view unread() const { return std::string_view(buffer_).substr(taken_); }

  std::string buffer_;
  std::size_t taken_ = 0;
};

}  // namespace luzhanqi

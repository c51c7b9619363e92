// What is kept of a player's standard error: a bounded amount, however much it writes.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace host {

class ErrorLog {
 public:
  static constexpr std::size_t kTurnLimit = 4096;
  static constexpr std::size_t kGameLimit = 1 << 20;

  void append(std::string_view bytes);

  // What was written since the last call: at most its last kTurnLimit bytes, after a note of how
  // much is left out. Past kGameLimit bytes in all, only the note.
  [[nodiscard]] std::string take();

  // The last lines of all that was written, taken or not.
  [[nodiscard]] std::string tail() const;

 private:
  std::string end_;        // The last kTurnLimit bytes.
  std::size_t fresh_ = 0;  // How many bytes came since take().
  std::size_t taken_ = 0;
};

}  // namespace host

// Tells a player that prints only blank lines from one whose output never leaves its buffer.
#pragma once

#include <string_view>

namespace host {

class Silence {
 public:
  // All of a player's output, in order.
  void hear(std::string_view bytes);

  // Whether white space has come since its last text, beyond the end of that text's line.
  [[nodiscard]] bool is_blank() const { return is_blank_; }
  // For the author of a player that has begun no message in its time.
  [[nodiscard]] std::string_view hint() const;

 private:
  bool in_line_ = false;
  bool is_blank_ = false;
};

}  // namespace host

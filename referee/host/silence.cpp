#include "referee/host/silence.h"

namespace host {

void Silence::hear(std::string_view bytes) {
  if (const std::size_t text = bytes.find_last_not_of(" \t\n\v\f\r"); text != bytes.npos) {
    bytes.remove_prefix(text);
    in_line_ = true;
    is_blank_ = false;
  }
  if (in_line_) {
    const std::size_t end = bytes.find('\n');
    if (end == bytes.npos) return;
    bytes.remove_prefix(end + 1);
    in_line_ = false;
  }
  is_blank_ |= !bytes.empty();
}

std::string_view Silence::hint() const {
  return is_blank_ ? "the player printed only blank lines, and white space is no message"
                   : "check that the player flushes its output";
}

}  // namespace host

#include "player/luzhanqi/line_input.h"

#include <poll.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <climits>
#include <utility>

namespace luzhanqi {
namespace {

// No referee's line comes near this. A longer one is cut into pieces, which read as nothing.
constexpr std::size_t kLongestLine = 4096;

bool input_ready(int milliseconds) {
  pollfd input{STDIN_FILENO, POLLIN, 0};
  int ready = 0;
  while ((ready = poll(&input, 1, milliseconds)) < 0 && errno == EINTR) {
  }
  return ready != 0;
}

}  // namespace

bool LineInput::speaks_within(std::chrono::nanoseconds patience) const {
  const std::int64_t milliseconds = std::chrono::ceil<std::chrono::milliseconds>(patience).count();
  return !unread().empty() ||
         input_ready(static_cast<int>(std::min<std::int64_t>(milliseconds, INT_MAX)));
}

std::optional<std::string_view> LineInput::next() {
  while (!has_line() && unread().size() < kLongestLine) {
    buffer_.erase(0, std::exchange(taken_, 0));
    std::array<char, kLongestLine> bytes;
    const ssize_t count = read(STDIN_FILENO, bytes.data(), bytes.size());
    if (count > 0) {
      buffer_.append(bytes.data(), count);
    } else if (count == 0 || (errno != EINTR && errno != EAGAIN) || !input_ready(-1)) {
      break;
    }
  }
  if (unread().empty()) return std::nullopt;
  const std::string_view line = unread().substr(0, unread().find('\n'));
  taken_ = std::min(taken_ + line.size() + 1, buffer_.size());
  return line;
}

}  // namespace luzhanqi

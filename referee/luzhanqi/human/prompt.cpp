#include "referee/luzhanqi/human/prompt.h"

#include <poll.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <iostream>

#include "player/luzhanqi/line_input.h"
#include "referee/host/interrupt.h"

namespace luzhanqi {
namespace {

std::optional<std::string> typed_line() {
  static LineInput input;  // Two people at one keyboard share what has been read ahead.
  while (!host::interrupted() && !input.speaks_within({})) {
    std::array<pollfd, 2> sources{
        {{STDIN_FILENO, POLLIN, 0}, {host::interrupt_descriptor(), POLLIN, 0}}};
    poll(sources.data(), sources.size(), -1);
  }
  return host::interrupted() ? std::nullopt : std::optional<std::string>(input.next());
}

// Only a set-up nests. One parenthesis too many before a move is a mistake, not a longer answer.
bool goes_on(std::string_view text) {
  const auto opened = std::count(text.begin(), text.end(), '(');
  const bool nests = opened > 1 || text.find_first_not_of("( \t\r\n") == std::string_view::npos;
  return nests && opened > std::count(text.begin(), text.end(), ')');
}

}  // namespace

std::optional<std::string> prompt(std::string_view question) {
  std::cerr << question << std::flush;
  std::optional<std::string> answer = typed_line();
  while (answer && goes_on(*answer)) {
    std::cerr << "... " << std::flush;
    const std::optional<std::string> more = typed_line();
    if (!more || more->empty()) break;
    *answer += '\n' + *more;
  }
  if (!answer || isatty(STDIN_FILENO) == 0) std::cerr << '\n';  // No echo has ended the line.
  return answer;
}

}  // namespace luzhanqi

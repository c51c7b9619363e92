// play670: the explorer, reading messages from standard input and answering on standard output.
#include <unistd.h>

#include <array>
#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <iostream>
#include <memory>
#include <random>
#include <stdexcept>

#include "player/castle/explorer.h"
#include "player/castle/given_moves.h"
#include "sim/castle/decode.h"

namespace {

// Nothing at the end of input.
std::optional<castle::Prompt> read_prompt(castle::XmlReader& reader) {
  std::array<char, 1 << 16> buffer;
  while (true) {
    if (const std::optional<castle::Element> message = reader.next()) return to_prompt(*message);
    const ssize_t count = read(STDIN_FILENO, buffer.data(), buffer.size());
    if (count > 0) {
      reader.feed({buffer.data(), static_cast<std::size_t>(count)});
    } else if (count == 0 || errno != EINTR) {
      return std::nullopt;
    }
  }
}

std::uint64_t choose_seed() {
  const char* const fixed = std::getenv("PLAY670_SEED");
  return fixed ? std::strtoull(fixed, nullptr, 10) : std::random_device()();
}

}  // namespace

int main() {
  std::signal(SIGPIPE, SIG_IGN);  // A referee that hangs up is a normal end too.
  castle::XmlReader reader(castle::kMaxPromptBytes);
  try {
    const auto explorer = castle::with_moves(std::make_unique<castle::Explorer>(choose_seed()),
                                             castle::moves_from_environment());
    while (std::cout) {
      const std::optional<castle::Prompt> prompt = read_prompt(reader);
      if (!prompt || std::holds_alternative<castle::GameOver>(*prompt)) break;
      std::cout << to_xml(explorer->answer(*prompt)) << std::flush;
    }
  } catch (const castle::BadMessage& error) {
    std::cerr << "play670: stopping at a message that is not a room: " << error.what() << '\n';
  } catch (const std::invalid_argument& error) {
    std::cerr << "play670: " << error.what() << '\n';
    return 2;
  }
  return 0;
}

// The platform's log: each line that it sent and received, among remarks of its own.
#include <sstream>
#include <stdexcept>

#include "replays/luzhanqi/ccgc_script.h"
#include "sim/luzhanqi/dialects/dialects.h"
#include "sim/luzhanqi/tokens.h"

namespace luzhanqi {

Script read_ccgc_log(std::string_view text) {
  constexpr std::string_view kSent = "发送指令：";
  constexpr std::string_view kReceived = "收到指令：";
  Script script;
  int greetings = 0;
  int number = 0;
  std::istringstream lines{std::string(text)};
  for (std::string whole; std::getline(lines, whole);) {
    const std::string place = "line " + std::to_string(++number);
    const std::string_view line = trimmed(whole);
    if (line.starts_with(kReceived) && line != kReceived) {
      script.replies.push_back({place, std::string(line.substr(kReceived.size()))});
    }
    if (!line.starts_with(kSent)) continue;
    for (const Event& event : ccgc().read_events(line.substr(kSent.size()), {})) {
      if (std::holds_alternative<Greeting>(event) && ++greetings > 2) {
        throw std::runtime_error(place + ": a second game starts here; give each its own file");
      }
      if (const auto* start = std::get_if<Start>(&event)) {
        script.rules = start->rules;
        script.time_per_game = start->time_per_game;
      }
      // To a listener in the first seat, every RESULT is its own move's.
      const auto* result = std::get_if<MoveResult>(&event);
      if (result != nullptr && result->mover == Seat::First && !script.replies.empty()) {
        script.replies.back().outcome = result->outcome;
      }
    }
  }
  if (greetings == 0) {
    throw std::runtime_error("it is neither a log of the CCGC's platform nor a game record");
  }
  return script;
}

}  // namespace luzhanqi

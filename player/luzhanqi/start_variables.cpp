#include "player/luzhanqi/start_variables.h"

#include <cstdlib>
#include <stdexcept>

#include "sim/luzhanqi/rules_text.h"
#include "sim/luzhanqi/tokens.h"

namespace luzhanqi {
namespace {

constexpr const char* kRulesVariable = "PLAY4500_RULES";
constexpr const char* kGameTimeVariable = "PLAY4500_GAME_TIME";

std::string variable_text(const char* name) {
  const char* text = std::getenv(name);
  return text == nullptr ? "" : text;
}

}  // namespace

std::string rules_variable(const Rules& rules, const Rules& of_dialect) {
  return kRulesVariable + (rules == of_dialect ? "" : "=" + to_string(rules));
}

std::string game_time_variable(std::optional<std::chrono::nanoseconds> time) {
  if (!time) return kGameTimeVariable;
  return kGameTimeVariable + ("=" + to_decimal(*time, std::chrono::seconds(1)) + "s");
}

Start with_variables(Start start) {
  if (const std::string text = variable_text(kRulesVariable); !text.empty()) {
    try {
      start.rules = parse_rules(text);
    } catch (const std::invalid_argument& error) {
      throw std::invalid_argument(kRulesVariable + std::string(": ") + error.what());
    }
  }
  if (const std::string text = variable_text(kGameTimeVariable); !text.empty()) {
    start.time_per_game = parse_time(text);
    if (!start.time_per_game) {
      throw std::invalid_argument(kGameTimeVariable +
                                  (" must be a positive time like 1800s, not \"" + text + '"'));
    }
  }
  return start;
}

}  // namespace luzhanqi

#include "player/luzhanqi/start_variables.h"

#include <cstdlib>
#include <stdexcept>

#include "sim/luzhanqi/rules_text.h"
#include "sim/luzhanqi/tokens.h"

namespace luzhanqi {
namespace {

constexpr const char* kRulesVariable = "PLAY4500_RULES";
constexpr const char* kGameTimeVariable = "PLAY4500_GAME_TIME";
constexpr const char* kMoveTimeVariable = "PLAY4500_MOVE_TIME";

std::string variable_text(const char* name) {
  const char* text = std::getenv(name);
  return text == nullptr ? "" : text;
}

std::string time_variable(const char* name, std::optional<std::chrono::nanoseconds> time) {
  if (!time) return name;
  return name + ("=" + to_decimal(*time, std::chrono::seconds(1)) + "s");
}

std::optional<std::chrono::nanoseconds> time_in_variable(const char* name) {
  const std::string text = variable_text(name);
  if (text.empty()) return std::nullopt;
  if (const auto time = parse_time(text)) return time;
  throw std::invalid_argument(name + (" must be a positive time like 1800s, not \"" + text + '"'));
}

}  // namespace

std::vector<std::string> start_variables(const Start& start, const Dialect& dialect) {
  return {
      kRulesVariable + (start.rules == dialect.rules() ? "" : "=" + to_string(start.rules)),
      time_variable(kGameTimeVariable, start.time_per_game),
      time_variable(kMoveTimeVariable,
                    dialect.tells_move_time() ? std::nullopt : std::optional(start.time_per_move))};
}

Start with_variables(Start start, const Dialect& dialect) {
  if (const std::string text = variable_text(kRulesVariable); !text.empty()) {
    try {
      start.rules = parse_rules(text);
    } catch (const std::invalid_argument& error) {
      throw std::invalid_argument(kRulesVariable + std::string(": ") + error.what());
    }
  }
  if (const auto time = time_in_variable(kGameTimeVariable)) start.time_per_game = time;
  if (!dialect.tells_move_time()) {
    start.time_per_move = time_in_variable(kMoveTimeVariable).value_or(start.time_per_move);
  }
  return start;
}

}  // namespace luzhanqi

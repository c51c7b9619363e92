#include "player/luzhanqi/start_variables.h"

#include <cstdlib>
#include <stdexcept>

#include "sim/luzhanqi/message_reader.h"
#include "sim/luzhanqi/rules_text.h"
#include "sim/luzhanqi/tokens.h"

namespace luzhanqi {
namespace {

constexpr const char* kRulesVariable = "PLAY4500_RULES";
constexpr const char* kGameTimeVariable = "PLAY4500_GAME_TIME";
constexpr const char* kMoveTimeVariable = "PLAY4500_MOVE_TIME";
constexpr const char* kSetupVariable = "PLAY4500_SETUP";
constexpr const char* kMovesVariable = "PLAY4500_MOVES";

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

// One a line, with no line break after the last.
std::string messages_variable(const char* name, const std::vector<Message>& messages,
                              const Dialect& dialect) {
  std::string variable = name;
  char separator = '=';
  for (const Message& message : messages) {
    variable += separator + dialect.write_message(message);
    if (variable.ends_with('\n')) variable.pop_back();
    separator = '\n';
  }
  return variable;
}

template <class Kind>
std::vector<Kind> messages_in_variable(const char* name, const std::string& wanted,
                                       const Dialect& dialect) {
  MessageReader reader(dialect);
  reader.feed(variable_text(name) + '\n');
  std::vector<Kind> messages;
  while (reader.has_begun_message()) {
    const std::optional<Received> received = reader.next();
    const Kind* message =
        received && received->message ? std::get_if<Kind>(&*received->message) : nullptr;
    if (message == nullptr) {
      throw std::invalid_argument(
          name + (": message " + std::to_string(messages.size() + 1) + " is not " + wanted) +
          (received && !received->message ? ": " + received->fault : ""));
    }
    messages.push_back(*message);
  }
  return messages;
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

std::vector<std::string> opening_variables(const SeatOpening& opening, const Dialect& dialect) {
  std::vector<Message> setups;
  if (opening.setup) setups.emplace_back(SetupMessage{placements_of(*opening.setup)});
  return {messages_variable(kSetupVariable, setups, dialect),
          messages_variable(kMovesVariable, {opening.moves.begin(), opening.moves.end()}, dialect)};
}

SeatOpening opening_in_variables(const Dialect& dialect) {
  SeatOpening opening{.moves = messages_in_variable<Move>(kMovesVariable, "a move", dialect)};
  const auto setups = messages_in_variable<SetupMessage>(kSetupVariable, "a set-up", dialect);
  if (setups.empty()) return opening;
  const auto setup = setups.size() == 1 ? make_setup(setups[0].placements, dialect.notation())
                                        : SetupFault{"it holds more than one"};
  if (const auto* fault = std::get_if<SetupFault>(&setup)) {
    throw std::invalid_argument(kSetupVariable + (" is no legal set-up: " + fault->rule));
  }
  opening.setup = std::get<Setup>(setup);
  return opening;
}

}  // namespace luzhanqi

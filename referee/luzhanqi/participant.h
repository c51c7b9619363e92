// Whoever sits in a seat, as the game loop sees it: a program, a built-in player or a person.
#pragma once

#include <chrono>
#include <optional>
#include <span>
#include <string>

#include "sim/luzhanqi/message_reader.h"
#include "sim/luzhanqi/result.h"

namespace luzhanqi {

struct Answer {
  // A participant in process fills in just the message.
  Received received;
  // Why no message counts: out-of-turn, timeout, crash or interrupted. `received.fault` has the
  // rule.
  std::optional<Reason> failure{};
  std::chrono::nanoseconds time{};
  std::string errors{};  // Its standard error since its previous answer.
};

// It is told only what its seat may know, in its own frame, and it keeps its own clock.
class Participant {
 public:
  virtual ~Participant() = default;

  // First a Start, after a Greeting if its dialect has one, and last an End unless the game is
  // interrupted. A Turn comes before each move.
  virtual void tell(std::span<const Event> events) = 0;
  // Its name if it was greeted, then its set-up, and then a move each time.
  [[nodiscard]] virtual Answer ask() = 0;
  // The end of its standard error, to explain a fault.
  [[nodiscard]] virtual std::string last_errors() const { return {}; }
};

}  // namespace luzhanqi

// A codec between events and messages and the text of one course's protocol.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "sim/luzhanqi/messages.h"

namespace luzhanqi {

// What a player must know to read a line: neither dialect names every seat that it speaks of.
struct Listener {
  Seat seat;
  Seat to_move;
};

class Dialect {
 public:
  virtual ~Dialect() = default;

  // "cs4500" or "cs5500".
  [[nodiscard]] virtual std::string_view name() const = 0;
  // Whether a player is told of each turn. If not, player 1 moves straight after its set-up.
  [[nodiscard]] virtual bool announces_turns() const = 0;
  // The options that a player is started with.
  [[nodiscard]] virtual std::vector<std::string> options(const Start& start) const = 0;

  // One line without its newline; empty where this dialect says nothing.
  [[nodiscard]] virtual std::string write_event(const Event& event) const = 0;
  // Nothing for a line that a player has no use for. A refusal is one: the end follows it.
  [[nodiscard]] virtual std::optional<Event> read_event(std::string_view line,
                                                        Listener listener) const = 0;

  // Dialects differ in no other message of a player's. MessageReader reads them all.
  [[nodiscard]] virtual std::string_view resignation() const = 0;
  [[nodiscard]] std::string write_message(const Message& message) const;
};

[[nodiscard]] const Dialect& cs4500();
[[nodiscard]] const Dialect& cs5500();
// Null for an unknown name.
[[nodiscard]] const Dialect* find_dialect(std::string_view name);

}  // namespace luzhanqi

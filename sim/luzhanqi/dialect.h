// A codec between events and messages and the text of one protocol, with its notation and its
// handshake. The dialects are listed in dialects/dialects.h.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "sim/luzhanqi/listener.h"
#include "sim/luzhanqi/notation.h"

namespace luzhanqi {

// A player's message, or what it sent instead of one.
struct Received {
  // From the message's first byte to its last, or to the first that no message could have.
  std::string bytes;
  std::optional<Message> message;
  // Why there is no message. It is plain ASCII, whatever the player sent.
  std::string fault;

  bool operator==(const Received&) const = default;
};

class Dialect {
 public:
  struct Traits {
    std::string_view name;   // In prefixes and replays: "cs4500".
    std::string_view title;  // For people: "CS 4500".
    const Notation& notation;
    Rules rules{};  // Those that its players expect.
    // Whether a player is greeted, and must give its name, before it hears of the start.
    bool asks_name = false;
    // Whether a player is told of its turns. If not, player 1 moves straight after its set-up.
    bool announces_turns = true;
    bool tells_move_time = true;
  };

  explicit Dialect(const Traits& traits) : traits_(traits) {}
  virtual ~Dialect() = default;

  [[nodiscard]] std::string_view name() const { return traits_.name; }
  [[nodiscard]] std::string_view title() const { return traits_.title; }
  [[nodiscard]] const Notation& notation() const { return traits_.notation; }
  [[nodiscard]] const Rules& rules() const { return traits_.rules; }
  [[nodiscard]] bool asks_name() const { return traits_.asks_name; }
  [[nodiscard]] bool announces_turns() const { return traits_.announces_turns; }
  [[nodiscard]] bool tells_move_time() const { return traits_.tells_move_time; }

  // Why such a game cannot be played in this dialect; empty if it can.
  [[nodiscard]] virtual std::string cannot_express(const Start& /*start*/) const { return {}; }

  // The options that a player is started with.
  [[nodiscard]] virtual std::vector<std::string> options(const Start& /*start*/) const {
    return {};
  }
  [[nodiscard]] bool has_options() const { return !options(Start{}).empty(); }
  // What a player is told before it has said anything.
  [[nodiscard]] Event first_event(const Start& start) const;

  // One line without its newline; empty where this dialect says nothing.
  [[nodiscard]] virtual std::string write_event(const Event& event,
                                                const Listener& listener) const = 0;
  // The lines for these events, which the listener hears one by one.
  [[nodiscard]] std::string write_events(std::span<const Event> events, Listener& listener) const;
  // None for a line that a player has no use for. A refusal is one: the end follows it.
  [[nodiscard]] virtual std::vector<Event> read_events(std::string_view line,
                                                       const Listener& listener) const = 0;

  // It ends in a newline only if the message is not complete without one.
  [[nodiscard]] virtual std::string write_message(const Message& message) const = 0;
  // How many of these bytes come before any message, and mean nothing.
  [[nodiscard]] virtual std::size_t gap_before_message(std::string_view bytes) const = 0;
  // Is given a message's bytes as they grow, one at a time, and answers once the last one completes
  // or spoils it. `state` is its own, and 0 at the first byte.
  [[nodiscard]] virtual std::optional<Received> read_message(std::string_view bytes,
                                                             int& state) const = 0;
  // For malformed bytes: whether they were meant as a message, unlike a stray line of debugging.
  [[nodiscard]] virtual bool is_attempt(std::string_view bytes) const = 0;
  // For malformed bytes, with what came after them: a better rule than their fault, if it has one.
  [[nodiscard]] virtual std::string correction(std::string_view /*bytes*/) const { return {}; }

 private:
  Traits traits_;
};

}  // namespace luzhanqi

// Cuts a player's output into messages, however it was split into writes. No newline is needed.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "sim/luzhanqi/dialect.h"

namespace luzhanqi {

inline constexpr std::size_t kMaxMessageBytes = std::size_t{64} * 1024;

struct Reading {
  // From the message's first byte to its last, or to the first that no message could have.
  std::string bytes;
  std::optional<Message> message;
  // Why there is no message. It is plain ASCII, whatever the player sent.
  std::string fault;

  bool operator==(const Reading&) const = default;
};

class MessageReader {
 public:
  explicit MessageReader(const Dialect& dialect) : dialect_(&dialect) {}

  // The reader keeps what it is fed until next() takes it, but for white space between messages.
  void feed(std::string_view bytes);
  // The next message or fault, as soon as its last byte has been fed.
  [[nodiscard]] std::optional<Reading> next();
  // What next() has not taken. Empty, or it starts with the first byte of a message.
  [[nodiscard]] std::string_view unread() const { return std::string_view(buffer_).substr(start_); }

 private:
  [[nodiscard]] std::string fault_of_last_byte(std::string_view bytes) const;
  [[nodiscard]] Reading take(std::string fault);
  void skip_space();

  const Dialect* dialect_;
  std::string buffer_;
  std::size_t start_ = 0;
  std::size_t scanned_ = 0;  // Bytes of the current message.
  int depth_ = 0;
};

// The move in a first line that names two squares and nothing else, however it is punctuated:
// B6-B7, (b6, b7) or B6 to B7. It is for a hint, and never played.
[[nodiscard]] std::optional<Move> move_meant_by(std::string_view bytes);

// The set-up in a text that is one set-up message and nothing else.
[[nodiscard]] std::variant<Setup, SetupFault> parse_setup(std::string_view text);

}  // namespace luzhanqi

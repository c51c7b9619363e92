// Cuts a player's output into messages, however it was split into writes.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "sim/luzhanqi/dialect.h"

namespace luzhanqi {

inline constexpr std::size_t kMaxMessageBytes = std::size_t{64} * 1024;

class MessageReader {
 public:
  explicit MessageReader(const Dialect& dialect) : dialect_(&dialect) {}

  // The reader keeps what it is fed until next() takes it, but for the gaps between messages.
  void feed(std::string_view bytes);
  // The next message or fault, as soon as its last byte has been fed.
  [[nodiscard]] std::optional<Received> next();
  // What next() has not taken.
  [[nodiscard]] std::string_view unread() const { return std::string_view(buffer_).substr(start_); }
  // Whether that is more than white space.
  [[nodiscard]] bool has_begun_message() const;

 private:
  void skip_gap();

  const Dialect* dialect_;
  std::string buffer_;
  std::size_t start_ = 0;
  std::size_t scanned_ = 0;  // Bytes of the current message.
  int state_ = 0;            // See Dialect::read_message.
};

// The message or fault that these bytes start with, if it is complete.
[[nodiscard]] std::optional<Received> first_received(std::string_view bytes,
                                                     const Dialect& dialect);

// The set-up in a text that is one set-up message in the course's form, and nothing else.
[[nodiscard]] std::variant<Setup, SetupFault> parse_setup(std::string_view text);

}  // namespace luzhanqi

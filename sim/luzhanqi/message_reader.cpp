#include "sim/luzhanqi/message_reader.h"

#include <algorithm>

#include "sim/luzhanqi/dialects/dialects.h"
#include "sim/luzhanqi/tokens.h"

namespace luzhanqi {

void MessageReader::feed(std::string_view bytes) {
  buffer_.erase(0, start_);
  start_ = 0;
  buffer_ += bytes;
  skip_gap();
}

std::optional<Received> MessageReader::next() {
  while (scanned_ < unread().size()) {
    const std::string_view bytes = unread().substr(0, ++scanned_);
    auto received = bytes.size() > kMaxMessageBytes
                        ? Received{std::string(bytes), {}, "the message is longer than 64 KiB"}
                        : dialect_->read_message(bytes, state_);
    if (!received) continue;
    start_ += scanned_;
    scanned_ = 0;
    state_ = 0;
    skip_gap();
    return received;
  }
  return std::nullopt;
}

bool MessageReader::has_begun_message() const { return !std::ranges::all_of(unread(), is_space); }

void MessageReader::skip_gap() {
  const std::size_t gap = dialect_->gap_before_message(unread());
  start_ += gap;
  if (gap > 0) scanned_ = 0;
}

std::optional<Received> first_received(std::string_view bytes, const Dialect& dialect) {
  MessageReader reader(dialect);
  reader.feed(bytes);
  return reader.next();
}

std::variant<Setup, SetupFault> parse_setup(std::string_view text) {
  // The usual spelling is read many times as fast.
  if (const auto usual = setup_spelled(text)) return *usual;
  MessageReader reader(cs4500());
  reader.feed(text);
  const auto received = reader.next();
  if (!received) return SetupFault{"the set-up is not complete"};
  if (!received->message) return SetupFault{received->fault};
  const auto* setup = std::get_if<SetupMessage>(&*received->message);
  if (setup == nullptr) return SetupFault{"a set-up is a list such as ((A1 3) (B1 F) ...)"};
  if (!reader.unread().empty()) return SetupFault{"more text follows the set-up"};
  return make_setup(setup->placements);
}

}  // namespace luzhanqi

// Cuts a byte stream into XML messages with Expat, however the bytes are split or laid out.
#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace castle {

// A message that is not XML, or not what the schema allows. what() gives the cause.
class BadMessage : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

struct Element {
  std::string name;
  std::vector<std::pair<std::string, std::string>> attributes;
  std::string text;  // All the text directly inside it, with white space collapsed.
  std::vector<Element> children;
};

// Messages are ASCII elements. Comments, CDATA, processing instructions, DTDs and entities other
// than XML's own five are refused.
class XmlReader {
 public:
  static constexpr int kMaxDepth = 8;

  explicit XmlReader(std::size_t max_message_bytes);
  ~XmlReader();

  void feed(std::string_view bytes) { pending_ += bytes; }
  // The next message, or nothing while it is incomplete. After a BadMessage no boundary can be
  // trusted, so all that was fed is dropped, and reading goes on with whatever is fed next.
  [[nodiscard]] std::optional<Element> next();

  // The bytes that next() last returned or dropped.
  [[nodiscard]] const std::string& last_bytes() const { return last_bytes_; }
  // The bytes fed since then, from the first that is not white space once next() has seen them.
  [[nodiscard]] const std::string& pending() const { return pending_; }
  // Drops those bytes, and returns them.
  std::string take_pending();

 private:
  class Parse;

  void consume(std::size_t bytes);

  std::size_t max_message_bytes_;
  std::unique_ptr<Parse> parse_;
  std::size_t parsed_ = 0;  // Of the message that has begun.
  std::string pending_;
  std::string last_bytes_;
};

}  // namespace castle

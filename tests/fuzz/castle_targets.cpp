#include "sim/castle/decode.h"
#include "tests/fuzz/targets.h"

namespace fuzz {
namespace {

// The messages before the first bad one.
template <class Message>
std::vector<Message> decode_in_pieces(std::string_view bytes, std::size_t piece,
                                      Message (*decode)(const castle::Element&)) {
  castle::XmlReader reader(castle::kMaxActionBytes);
  std::vector<Message> messages;
  try {
    for (std::size_t start = 0; start < bytes.size(); start += piece) {
      reader.feed(bytes.substr(start, piece));
      while (const auto element = reader.next()) messages.push_back(decode(*element));
    }
  } catch (const castle::BadMessage& error) {
    require(*error.what() != '\0', "a refusal has a cause");
  }
  return messages;
}

template <class Message>
bool decodes(std::string_view bytes, Message (*decode)(const castle::Element&)) {
  const std::vector<Message> messages = decode_in_pieces(bytes, bytes.size(), decode);
  require(decode_in_pieces(bytes, 1 + bytes.size() % 7, decode) == messages,
          "any split reads the same");
  for (const Message& message : messages) {
    const std::string xml = to_xml(message);
    require(decode_in_pieces(xml, xml.size(), decode) == std::vector{message},
            "a message reads back");
  }
  return !messages.empty();
}

}  // namespace

bool castle_messages(std::string_view bytes) {
  return decodes(bytes, castle::to_action) || decodes(bytes, castle::to_prompt);
}

}  // namespace fuzz

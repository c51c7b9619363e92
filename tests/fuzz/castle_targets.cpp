#include <nlohmann/json.hpp>

#include "replays/castle/format.h"
#include "replays/castle/playback.h"
#include "replays/castle/verdict_text.h"
#include "sim/castle/decode.h"
#include "tests/fuzz/targets.h"
#include "tests/support/loop_bound.h"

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
      for (test::LoopBound bound(bytes.size()); const auto element = reader.next(); bound.count())
        messages.push_back(decode(*element));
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

bool castle_replay(std::string_view bytes) {
  castle::Replay record;
  try {
    record = castle::read_replay({bytes, "input"});
  } catch (const base::FormatError&) {
    return false;
  }
  require(castle::read_replay({base::to_line(to_json(record)), "output"}) == record,
          "a replay reads back");
  require(headline(record).find('\x1b') == std::string::npos, "a verdict is safe for a terminal");
  const std::string transcript = transcript_of(record, 0);
  require(transcript.empty() || transcript.ends_with('\n'), "a transcript is whole lines");
  return true;
}

}  // namespace fuzz

#include "sim/castle/xml_reader.h"

#include <expat.h>

#include <algorithm>
#include <new>

#include "sim/castle/messages.h"

namespace castle {

namespace {

constexpr std::string_view kXmlSpaces = " \t\r\n";

}  // namespace

// The parse of a message, and of those that follow as long as each comes by itself: making a parser
// takes longer than using it. They are read as the content of a made-up root element, where a DTD
// is a syntax error, so no entity can ever be declared.
class XmlReader::Parse {
 public:
  Parse() : parser_(XML_ParserCreate("US-ASCII"), XML_ParserFree) {
    if (!parser_) throw std::bad_alloc();
    XML_Parser parser = parser_.get();
#ifdef EXPAT_DEFERS_REPARSE
    XML_SetReparseDeferralEnabled(parser, XML_FALSE);  // Or a message in pieces can stall.
#endif
    feed(kRoot);
    begin_message();
    open_.reserve(kMaxDepth);
    XML_SetUserData(parser, this);
    XML_SetElementHandler(
        parser,
        [](void* self, const char* name, const char** attributes) {
          of(self).start(name, attributes);
        },
        [](void* self, const char*) { of(self).end(); });
    XML_SetCharacterDataHandler(parser, [](void* self, const char* text, int size) {
      of(self).add_text({text, static_cast<std::size_t>(size)});
    });
    XML_SetCommentHandler(parser, [](void* self, const char*) { of(self).forbid("a comment"); });
    XML_SetStartCdataSectionHandler(parser, [](void* self) { of(self).forbid("CDATA"); });
    XML_SetProcessingInstructionHandler(parser, [](void* self, const char*, const char*) {
      of(self).forbid("a processing instruction");
    });
  }

  void begin_message() {
    start_ = fed_;
    message.reset();
  }
  // Nothing is left over, and Expat, which remembers every name, has not grown large.
  [[nodiscard]] bool can_go_on() const {
    constexpr std::size_t kMostBytes = 1 << 20;
    return message && start_ + length == fed_ && fed_ < kMostBytes;
  }

  void feed(std::string_view bytes) {
    if (bytes.empty() || finished()) return;
    fed_ += bytes.size();
    const auto status = XML_Parse(parser_.get(), bytes.data(), static_cast<int>(bytes.size()), 0);
    if (status == XML_STATUS_ERROR && !finished()) {
      fault = std::string("not plain ASCII XML: ") + XML_ErrorString(XML_GetErrorCode(&*parser_));
    }
  }
  [[nodiscard]] bool finished() const { return message || !fault.empty(); }

  std::optional<Element> message;
  std::size_t length = 0;  // Of the message, in bytes.
  std::string fault;

 private:
  static constexpr std::string_view kRoot = "<stream>";

  static Parse& of(void* self) { return *static_cast<Parse*>(self); }

  void fail(std::string cause) {
    if (finished()) return;
    fault = std::move(cause);
    XML_StopParser(parser_.get(), XML_FALSE);
  }
  void forbid(const std::string& what) { fail(what + " is not allowed in a message"); }

  // Expat has refused other bytes already, but not references such as &#233;.
  std::string plain(std::string_view text) {
    if (std::any_of(text.begin(), text.end(), [](unsigned char c) { return c > '~'; })) {
      forbid("a character outside printable ASCII");
    }
    return collapse_space(text);
  }

  void start(const char* name, const char** attributes) {
    if (open_.size() == kMaxDepth) {
      return fail("elements are nested more than " + std::to_string(kMaxDepth) + " deep");
    }
    Element& element = open_.emplace_back();
    element.name = name;
    for (; *attributes; attributes += 2) {
      element.attributes.emplace_back(attributes[0], plain(attributes[1]));
    }
  }

  void add_text(std::string_view text) {
    if (open_.empty()) return fail("text outside any element");
    // Most text is the layout between tags.
    const auto is_layout = [](char c) { return c == ' ' || c == '\n'; };
    std::string& so_far = open_.back().text;
    if (so_far.empty()) text = {std::ranges::find_if_not(text, is_layout), text.end()};
    if (!text.empty()) so_far += text;
  }

  void end() {
    if (open_.empty()) return fail("a closing tag without an opening tag");
    Element& element = open_.back();
    if (!element.text.empty()) element.text = plain(element.text);
    if (finished()) return;
    if (open_.size() > 1) {
      constexpr std::size_t kUsualMost = 6;
      std::vector<Element>& siblings = open_[open_.size() - 2].children;
      if (siblings.empty()) siblings.reserve(kUsualMost);
      siblings.push_back(std::move(element));
    } else {
      message = std::move(element);
      length = XML_GetCurrentByteIndex(&*parser_) + XML_GetCurrentByteCount(&*parser_) - start_;
      if (!can_go_on()) XML_StopParser(parser_.get(), XML_FALSE);
    }
    open_.pop_back();
  }

  std::unique_ptr<XML_ParserStruct, void (*)(XML_Parser)> parser_;
  std::vector<Element> open_;
  std::size_t fed_ = 0;
  std::size_t start_ = 0;  // Of the message, among the bytes fed.
};

XmlReader::XmlReader(std::size_t max_message_bytes) : max_message_bytes_(max_message_bytes) {}
XmlReader::~XmlReader() = default;

std::optional<Element> XmlReader::next() {
  if (parsed_ == 0) {
    pending_.erase(0, pending_.find_first_not_of(kXmlSpaces));
    if (pending_.empty()) return std::nullopt;
    if (!parse_) parse_ = std::make_unique<Parse>();
  }
  const std::size_t end = std::min(pending_.size(), max_message_bytes_);
  const std::string_view bytes = std::string_view(pending_).substr(parsed_, end - parsed_);
  // In two parts, so that the line break after a message does not reach the parser.
  const std::size_t words = bytes.find_last_not_of(kXmlSpaces) + 1;
  parse_->feed(bytes.substr(0, words));
  parse_->feed(bytes.substr(words));
  parsed_ = end;

  if (std::optional<Element> message = std::move(parse_->message)) {
    consume(parse_->length);
    return message;
  }
  std::string fault = std::move(parse_->fault);
  if (fault.empty() && pending_.size() <= max_message_bytes_) return std::nullopt;
  if (fault.empty()) fault = "a message of over " + std::to_string(max_message_bytes_) + " bytes";
  consume(pending_.size());
  throw BadMessage(fault);
}

std::string XmlReader::take_pending() {
  consume(pending_.size());
  return last_bytes_;
}

void XmlReader::consume(std::size_t bytes) {
  last_bytes_.assign(pending_, 0, bytes);
  pending_.erase(0, bytes);
  parse_ && parse_->can_go_on() ? parse_->begin_message() : parse_.reset();
  parsed_ = 0;
}

}  // namespace castle

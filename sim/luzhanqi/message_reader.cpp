#include "sim/luzhanqi/message_reader.h"

#include <cctype>

#include "sim/luzhanqi/tokens.h"

namespace luzhanqi {
namespace {

constexpr int kMaxDepth = 2;

using Tokens = std::vector<std::string_view>;

std::string excerpt(std::string_view word) {
  constexpr std::size_t kLongest = 20;
  return '"' + std::string(word.substr(0, kLongest)) + (word.size() > kLongest ? "...\"" : "\"");
}

std::string no_square(std::string_view word) {
  return excerpt(word) + " is not a square: they run from A1 to E12";
}

void read_move(const Tokens& tokens, Reading& reading) {
  if (tokens.size() != 4) {
    reading.fault = explanation_of(MoveFault::Malformed);
    return;
  }
  const auto from = parse_square(tokens[1]);
  const auto to = parse_square(tokens[2]);
  if (from && to) {
    reading.message = Move{*from, *to};
  } else {
    reading.fault = no_square(tokens[from ? 2 : 1]);
  }
}

void read_setup(const Tokens& tokens, Reading& reading) {
  SetupMessage setup;
  for (std::size_t i = 1; i + 1 < tokens.size(); i += 4) {
    if (i + 4 >= tokens.size() || tokens[i] != "(" || tokens[i + 3] != ")") {
      reading.fault = "entry " + std::to_string(setup.placements.size() + 1) +
                      " of the set-up is not a square and a piece in parentheses, such as (B1 F)";
      return;
    }
    const auto square = parse_square(tokens[i + 1]);
    const auto rank = parse_rank(tokens[i + 2]);
    if (!square || !rank) {
      reading.fault = square
                          ? excerpt(tokens[i + 2]) + " is not a piece: they are F, L, B and 1 to 9"
                          : no_square(tokens[i + 1]);
      return;
    }
    setup.placements.push_back({*square, *rank});
  }
  reading.message = std::move(setup);
}

}  // namespace

void MessageReader::feed(std::string_view bytes) {
  buffer_.erase(0, start_);
  start_ = 0;
  buffer_ += bytes;
  skip_space();
}

std::optional<Reading> MessageReader::next() {
  while (scanned_ < unread().size()) {
    const std::string_view bytes = unread().substr(0, ++scanned_);
    if (bytes.back() == '(') ++depth_;
    if (bytes.back() == ')') --depth_;
    if (auto fault = fault_of_last_byte(bytes); !fault.empty()) return take(std::move(fault));
    if (bytes.front() == '(' ? depth_ == 0 : bytes == dialect_->resignation()) return take({});
  }
  return std::nullopt;
}

std::string MessageReader::fault_of_last_byte(std::string_view bytes) const {
  const auto last = static_cast<unsigned char>(bytes.back());
  if (bytes.size() > kMaxMessageBytes) return "the message is longer than 64 KiB";
  if (depth_ > kMaxDepth) return "no message nests parentheses more than two deep";
  if ((last < ' ' && !is_space(bytes.back())) || last > '~') {
    return "byte " + std::to_string(last) + " is not ASCII text";
  }
  if (bytes.front() != '(' && !dialect_->resignation().starts_with(bytes)) {
    return "a message is a set-up or a move in parentheses, such as (A6 A7), or " +
           std::string(dialect_->resignation()) + "; anything else belongs on standard error";
  }
  return {};
}

Reading MessageReader::take(std::string fault) {
  Reading reading{std::string(unread().substr(0, scanned_)), std::nullopt, std::move(fault)};
  start_ += scanned_;
  scanned_ = 0;
  depth_ = 0;
  skip_space();
  if (!reading.fault.empty()) return reading;

  const Tokens tokens = tokens_of(reading.bytes);
  if (tokens.size() <= 3 && tokens == tokens_of(dialect_->resignation())) {
    reading.message = Resignation{};
  } else if (tokens[1] == "(" || tokens[1] == ")") {
    read_setup(tokens, reading);
  } else {
    read_move(tokens, reading);
  }
  return reading;
}

void MessageReader::skip_space() {
  while (start_ < buffer_.size() && is_space(buffer_[start_])) ++start_;
}

std::optional<Move> move_meant_by(std::string_view bytes) {
  std::string spaced;
  bool after_digit = false;
  for (const unsigned char c : bytes.substr(0, bytes.find_first_of("\n)"))) {
    if (std::isalpha(c) != 0 && after_digit) spaced += ' ';
    spaced += std::isalnum(c) != 0 ? static_cast<char>(std::toupper(c)) : ' ';
    after_digit = std::isdigit(c) != 0;
  }
  Tokens words = tokens_of(spaced);
  std::erase_if(words, [](std::string_view word) { return word == "TO" || word == "MOVE"; });
  if (words.size() != 2) return std::nullopt;
  const auto from = parse_square(words[0]);
  const auto to = parse_square(words[1]);
  if (!from || !to) return std::nullopt;
  return Move{*from, *to};
}

std::variant<Setup, SetupFault> parse_setup(std::string_view text) {
  MessageReader reader(cs4500());
  reader.feed(text);
  const auto reading = reader.next();
  if (!reading) return SetupFault{"the set-up is not complete"};
  if (!reading->message) return SetupFault{reading->fault};
  const auto* setup = std::get_if<SetupMessage>(&*reading->message);
  if (setup == nullptr) return SetupFault{"a set-up is a list such as ((A1 3) (B1 F) ...)"};
  if (!reader.unread().empty()) return SetupFault{"more text follows the set-up"};
  return make_setup(setup->placements);
}

}  // namespace luzhanqi

#include "sim/luzhanqi/dialects/course_dialect.h"

#include <algorithm>
#include <cctype>

#include "sim/luzhanqi/tokens.h"

namespace luzhanqi {
namespace {

constexpr int kMaxDepth = 2;

using Tokens = std::vector<std::string_view>;

std::string no_square(std::string_view word) {
  return quoted_word(word) + " is not a square: they run from A1 to E12";
}

void read_move(const Tokens& tokens, Received& received) {
  if (tokens.size() != 4) {
    received.fault = explanation_of(MoveFault::Malformed);
    return;
  }
  const auto from = parse_square(tokens[1]);
  const auto to = parse_square(tokens[2]);
  if (from && to) {
    received.message = Move{*from, *to};
  } else {
    received.fault = no_square(tokens[from ? 2 : 1]);
  }
}

void read_setup(const Tokens& tokens, Received& received) {
  SetupMessage setup;
  for (std::size_t i = 1; i + 1 < tokens.size(); i += 4) {
    if (i + 4 >= tokens.size() || tokens[i] != "(" || tokens[i + 3] != ")") {
      received.fault = "entry " + std::to_string(setup.placements.size() + 1) +
                       " of the set-up is not a square and a piece in parentheses, such as (B1 F)";
      return;
    }
    const auto square = parse_square(tokens[i + 1]);
    const auto rank = parse_rank(tokens[i + 2]);
    if (!square || !rank) {
      received.fault =
          square ? quoted_word(tokens[i + 2]) + " is not a piece: they are F, L, B and 1 to 9"
                 : no_square(tokens[i + 1]);
      return;
    }
    setup.placements.push_back({*square, *rank});
  }
  received.message = std::move(setup);
}

// The move in a first line that names two squares and nothing else, however it is punctuated:
// B6-B7, (b6, b7) or B6 to B7. It is for a hint, and never played.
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

}  // namespace

std::string CourseDialect::write_message(const Message& message) const {
  if (const auto* move = std::get_if<Move>(&message)) return '(' + to_string(*move) + ')';
  if (const auto* setup = std::get_if<SetupMessage>(&message)) return to_string(setup->placements);
  return std::holds_alternative<Resignation>(message) ? std::string(resignation_) : std::string();
}

std::size_t CourseDialect::gap_before_message(std::string_view bytes) const {
  return std::find_if_not(bytes.begin(), bytes.end(), is_space) - bytes.begin();
}

std::optional<Received> CourseDialect::read_message(std::string_view bytes, int& depth) const {
  const bool is_plain = bytes.back() == ' ' || (bytes.back() > ')' && bytes.back() <= '~');
  if (depth > 0 && is_plain) return std::nullopt;
  if (bytes.back() == '(') ++depth;
  if (bytes.back() == ')') --depth;
  if (auto fault = fault_of_last_byte(bytes, depth); !fault.empty()) {
    return Received{std::string(bytes), std::nullopt, std::move(fault)};
  }
  if (bytes.front() == '(' ? depth != 0 : bytes != resignation_) return std::nullopt;

  Received received{std::string(bytes), std::nullopt, {}};
  const Tokens tokens = tokens_of(bytes);
  if (tokens.size() <= 3 && tokens == tokens_of(resignation_)) {
    received.message = Resignation{};
  } else if (tokens[1] == "(" || tokens[1] == ")") {
    read_setup(tokens, received);
  } else {
    read_move(tokens, received);
  }
  return received;
}

std::string CourseDialect::fault_of_last_byte(std::string_view bytes, int depth) const {
  const auto last = static_cast<unsigned char>(bytes.back());
  if (depth > kMaxDepth) return "no message nests parentheses more than two deep";
  if ((last < ' ' && !is_space(bytes.back())) || last > '~') {
    return "byte " + std::to_string(last) + " is not ASCII text";
  }
  if (bytes.front() != '(' && !resignation_.starts_with(bytes)) {
    return "a message is a set-up or a move in parentheses, such as (A6 A7), or " +
           std::string(resignation_) + "; anything else belongs on standard error";
  }
  return {};
}

bool CourseDialect::is_attempt(std::string_view bytes) const {
  return bytes.starts_with('(') || move_meant_by(bytes);
}

std::string CourseDialect::correction(std::string_view bytes) const {
  const auto move = move_meant_by(bytes);
  if (!move) return {};
  return "a move is two squares in capitals, in parentheses, with only white space between them: "
         "write " +
         write_message(*move);
}

}  // namespace luzhanqi

// The dialect of the Chinese university computer games championship, protocol 1.0: a line each
// way, a greeting before the start, and the opponent's move in the line that starts a turn.
#include "sim/luzhanqi/dialects/ccgc.h"

#include <algorithm>
#include <cctype>
#include <charconv>

#include "sim/luzhanqi/dialects/dialects.h"
#include "sim/luzhanqi/tokens.h"

namespace luzhanqi::ccgc_words {
namespace {

using std::chrono::seconds;
using Words = std::vector<std::string_view>;

constexpr seconds kContestTime{1800};
// Engines read START at fixed offsets, so its numbers have four digits and two.
constexpr seconds kLongestGameTime{9999};
constexpr int kLongestQuiet = 99;

constexpr std::array kOutcomesByCode{Outcome::Loss, Outcome::Win, Outcome::Tie, Outcome::Move};
// The protocol has no resignation, but this is what engines send when they find no move.
constexpr std::string_view kNoMove = "A0A0";

std::string padded(std::int64_t number, std::size_t digits) {
  const std::string text = std::to_string(number);
  return std::string(digits - std::min(digits, text.size()), '0') + text;
}

std::optional<int> read_count(std::string_view word) {
  int count = 0;
  const auto [end, error] = std::from_chars(word.begin(), word.end(), count);
  if (error != std::errc() || end != word.end() || count < 1) return std::nullopt;
  return count;
}

seconds game_time(const Start& start) {
  return std::chrono::ceil<seconds>(start.time_per_game.value_or(kContestTime));
}

// The outcome's code and the flag field, each after a space.
std::string result_fields(Outcome outcome, const Listener& listener) {
  const auto* code =
      std::ranges::find(kOutcomesByCode, outcome == Outcome::Flag ? Outcome::Win : outcome);
  return ' ' + std::to_string(code - kOutcomesByCode.begin()) + ' ' +
         (listener.enemy_flag ? kNotation.name(*listener.enemy_flag) : "00");
}

std::string line(const auto& /*unspoken*/, const Listener& /*listener*/) { return {}; }
// The protocol says INFO, but this is what the contest's platform sends.
std::string line(const Greeting& /*greeting*/, const Listener& /*listener*/) {
  return "INFORMATION 1.0";
}
std::string line(const Start& start, const Listener& /*listener*/) {
  return "START " + std::to_string(index_of(start.seat)) + ' ' +
         padded(game_time(start).count(), 4) + ' ' + padded(start.rules.max_quiet, 2);
}
std::string line(const Turn& turn, const Listener& listener) {
  if (turn.seat != listener.seat) return {};
  const auto& last = listener.last_result;
  if (!last) return "GO 0000 0 00";
  return "GO " + kNotation.name(last->move) + result_fields(last->outcome, listener);
}
std::string line(const MoveResult& result, const Listener& listener) {
  return result.mover == listener.seat ? "RESULT" + result_fields(result.outcome, listener) : "";
}
std::string line(const FlagTaken& taken, const Listener& listener) {
  return line(MoveResult{taken.mover, {}, taken.outcome}, listener);
}
std::string line(const End& end, const Listener& listener) {
  if (!end.winner || listener.setup_refused) return "END 2";
  return end.winner == listener.seat ? "END 1" : "END 0";
}

std::vector<Event> read_start(const Words& words) {
  const auto time = read_count(words[2]);
  const auto quiet = read_count(words[3]);
  if ((words[1] != "0" && words[1] != "1") || !time || !quiet) return {};
  Start start{words[1] == "0" ? Seat::First : Seat::Second, seconds(*time), kCcgcRules,
              seconds(*time)};
  start.rules.max_quiet = *quiet;
  return {start};
}

// `words` end with the outcome and the flag field.
std::vector<Event> read_ply(Seat mover, std::optional<Move> move, const Words& words,
                            const Listener& listener) {
  const auto outcome = read_outcome(words[words.size() - 2]);
  if (!move || !outcome) return {};
  const MoveResult result{mover, *move, *outcome};
  std::vector<Event> events;
  for (const Seat owner : {mover, opponent_of(mover)}) {
    if (owner == listener.seat) {
      // No line tells a player that its own flag has been shown.
      if (listener.loses_marshal(result)) events.emplace_back(FlagShown{owner, listener.own_flag});
    } else if (const auto flag = read_square(words.back()); flag && !listener.enemy_flag) {
      events.emplace_back(FlagShown{owner, *flag});
    }
  }
  events.emplace_back(result);
  events.emplace_back(Turn{opponent_of(mover)});
  return events;
}

std::string write_array(const SetupMessage& setup) {
  std::string letters;
  for (int n = 0; n < kHomeSquaresWithCamps; ++n) {
    const auto found = std::ranges::find(setup.placements, nth_home_square(n), &Placement::square);
    if (found != setup.placements.end()) letters += kNotation.symbol(found->rank);
  }
  return letters;
}

// `text` is a line without the white space at its end.
std::variant<Message, std::string> read_reply(std::string_view text) {
  const std::string_view keyword = text.substr(0, text.find(' '));
  const std::string_view rest = text.substr(std::min(keyword.size() + 1, text.size()));
  if (keyword == "NAME") return Introduction{std::string(rest)};
  if (keyword == "ARRAY") {
    if (const auto setup = read_array(rest)) return *setup;
    return "ARRAY is followed by one space and 25 letters from a to l, not by the " +
           std::to_string(rest.size()) + " bytes " + quoted_word(rest);
  }
  if (keyword == "BESTMOVE") {
    if (rest == kNoMove) return Resignation{};
    if (const auto move = read_move(rest)) return *move;
    return "BESTMOVE is followed by one space and two squares from A0 to L4, such as G0F0, not "
           "by " +
           quoted_word(rest);
  }
  return "a line starts with NAME, ARRAY or BESTMOVE and a space; anything else belongs on "
         "standard error";
}

class Ccgc final : public Dialect {
 public:
  Ccgc()
      : Dialect({.name = "ccgc",
                 .title = "CCGC",
                 .notation = kNotation,
                 .rules = kCcgcRules,
                 .asks_name = true,
                 .tells_move_time = false}) {}

  std::string cannot_express(const Start& start) const override {
    if (const int quiet = start.rules.max_quiet; quiet < 1 || quiet > kLongestQuiet) {
      return "its START has two digits for the quiet limit, so that must be from 1 to 99 plies, "
             "not " +
             (quiet == 0 ? "unlimited" : std::to_string(quiet)) + " (see --max-quiet)";
    }
    if (game_time(start) <= kLongestGameTime) return {};
    return "its START has four digits for the game's time, so that must be at most 9999s, not " +
           std::to_string(game_time(start).count()) + "s";
  }

  std::string write_event(const Event& event, const Listener& listener) const override {
    return std::visit([&](const auto& each) { return line(each, listener); }, event);
  }

  std::vector<Event> read_events(std::string_view text, const Listener& listener) const override {
    const Words words = tokens_of(text);
    const auto is = [&](std::string_view keyword, std::size_t size) {
      return words.size() == size && words[0] == keyword;
    };
    const Seat own = listener.seat;
    if (is("INFORMATION", 2) || is("INFO", 2)) return {Greeting{own}};
    if (is("START", 4)) return read_start(words);
    if (is("GO", 4) && words[1] == "0000" && !listener.last_result) return {Turn{own}};
    if (is("GO", 4)) return read_ply(opponent_of(own), read_move(words[1]), words, listener);
    if (is("RESULT", 3)) return read_ply(own, listener.last_attempt, words, listener);
    if (!is("END", 2)) return {};
    if (words[1] == "0") return {End{opponent_of(own)}};
    return {words[1] == "1" ? End{own} : End{}};
  }

  std::string write_message(const Message& message) const override {
    if (const auto* own = std::get_if<Introduction>(&message)) return "NAME " + own->name + '\n';
    if (const auto* setup = std::get_if<SetupMessage>(&message)) {
      return "ARRAY " + write_array(*setup) + '\n';
    }
    const auto* move = std::get_if<Move>(&message);
    return "BESTMOVE " + (move != nullptr ? kNotation.name(*move) : std::string(kNoMove)) + '\n';
  }

  // Whole blank lines only, as a reply may not be indented.
  std::size_t gap_before_message(std::string_view bytes) const override {
    const std::string_view space(bytes.begin(), std::ranges::find_if_not(bytes, is_space));
    const std::size_t last = space.rfind('\n');
    return last == std::string_view::npos ? 0 : last + 1;
  }

  std::optional<Received> read_message(std::string_view bytes, int& /*state*/) const override {
    if (bytes.back() != '\n') return std::nullopt;
    std::string_view text = bytes;
    while (!text.empty() && is_space(text.back())) text.remove_suffix(1);
    const auto reply = read_reply(text);
    if (const auto* fault = std::get_if<std::string>(&reply)) {
      return Received{std::string(bytes), std::nullopt, *fault};
    }
    // Without its CR, so that a replay need not spell out every move of a Windows program.
    return Received{std::string(text) + '\n', std::get<Message>(reply), {}};
  }

  bool is_attempt(std::string_view bytes) const override {
    std::string capitals;
    for (const unsigned char c : bytes.substr(0, bytes.find('\n'))) {
      if (std::isalnum(c) != 0) capitals += static_cast<char>(std::toupper(c));
    }
    return capitals.starts_with("NAME") || capitals.starts_with("ARRAY") ||
           capitals.starts_with("BESTMOVE") || read_move(capitals);
  }
};

}  // namespace

std::optional<Square> read_square(std::string_view word) {
  if (word.size() != 2) return std::nullopt;
  const auto* row = std::ranges::find(kNotation.rows, word.substr(0, 1));
  const std::size_t column = kNotation.columns.find(word[1]);
  if (row == kNotation.rows.end() || column == std::string_view::npos) return std::nullopt;
  return Square(static_cast<int>(column), static_cast<int>(row - kNotation.rows.begin()));
}

std::optional<Move> read_move(std::string_view word) {
  if (word.size() != 4) return std::nullopt;
  const auto from = read_square(word.substr(0, 2));
  const auto to = read_square(word.substr(2));
  if (!from || !to) return std::nullopt;
  return Move{*from, *to};
}

std::optional<Outcome> read_outcome(std::string_view word) {
  if (word.size() != 1 || word[0] < '0' || word[0] > '3') return std::nullopt;
  return kOutcomesByCode[word[0] - '0'];
}

std::optional<SetupMessage> read_array(std::string_view word) {
  if (word.size() != kArmySize) return std::nullopt;
  SetupMessage setup;
  for (int n = 0; n < kHomeSquaresWithCamps; ++n) {
    if (nth_home_square(n).in(kCamps)) continue;
    const std::size_t rank = kNotation.ranks.find(word[setup.placements.size()]);
    if (rank == std::string_view::npos) return std::nullopt;
    setup.placements.push_back({nth_home_square(n), kRanks[rank]});
  }
  return setup;
}

}  // namespace luzhanqi::ccgc_words

const luzhanqi::Dialect& luzhanqi::ccgc() {
  static const ccgc_words::Ccgc kDialect;
  return kDialect;
}

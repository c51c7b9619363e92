// The CS 5500 dialect: no options, S-expressions from the referee, and a line for each turn.
#include <algorithm>

#include "sim/luzhanqi/dialects/course_dialect.h"
#include "sim/luzhanqi/dialects/dialects.h"
#include "sim/luzhanqi/tokens.h"

namespace luzhanqi {
namespace {

class Cs5500 final : public CourseDialect {
 public:
  Cs5500()
      : CourseDialect({.name = "cs5500", .title = "CS 5500", .notation = kCourseNotation},
                      "(resign)") {}

  std::string write_event(const Event& event, const Listener& /*listener*/) const override {
    return std::visit([](const auto& each) { return line(each); }, event);
  }

  std::vector<Event> read_events(std::string_view text, const Listener& listener) const override {
    auto words = tokens_of(text);
    std::erase_if(words, [](std::string_view word) { return word == "(" || word == ")"; });
    if (words.size() < 2) return {};
    if (words[0] == "outcome") return read_outcome(words, listener.to_move);
    const auto seat = parse_seat(words[1]);
    if (words[0] == "end") return {End{seat}};
    if (!seat) return {};
    if (words[0] == "go") return {Turn{*seat}};
    if (const auto square = parse_square(words.back()); square && words[0] == "flag") {
      return {FlagShown{*seat, *square}};
    }
    if (const auto time = parse_decimal_time(words.back(), kUnit); time && words[0] == "init") {
      return {Start{*seat, *time}};
    }
    return {};
  }

 private:
  static constexpr std::chrono::seconds kUnit{1};
  // In the order of Outcome.
  static constexpr std::array<std::string_view, 4> kSigns{"", ">", "<", "="};

  static std::vector<Event> read_outcome(const std::vector<std::string_view>& words, Seat mover) {
    const auto from = parse_square(words[words.size() - 2]);
    const auto to = parse_square(words.back());
    const auto* sign = std::find(kSigns.begin(), kSigns.end(), words.size() == 3 ? "" : words[1]);
    if (!from || !to || sign == kSigns.end()) return {};
    return {MoveResult{mover, {*from, *to}, kOutcomes[sign - kSigns.begin()]}};
  }

  static std::string line(const auto& /*unspoken*/) { return {}; }
  static std::string line(const Start& start) {
    std::string seconds = to_decimal(start.time_per_move, kUnit);
    if (seconds.find('.') == std::string::npos) seconds += ".0";
    return "(init " + to_string(start.seat) + " time/move " + seconds + ')';
  }
  static std::string line(const Turn& turn) { return "(go " + to_string(turn.seat) + ')'; }
  static std::string line(const FlagShown& flag) {
    return "(flag " + to_string(flag.owner) + ' ' + to_string(flag.square) + ')';
  }
  static std::string line(const MoveResult& result) {
    const std::string sign(kSigns.at(static_cast<int>(result.outcome)));
    return "(outcome " + sign + (sign.empty() ? "(" : " (") + to_string(result.move) + "))";
  }
  static std::string line(const MoveRefused& refusal) {
    return refusal.move ? "(illegal (" + to_string(*refusal.move) + "))" : std::string();
  }
  static std::string line(const End& end) {
    return "(end " + (end.winner ? to_string(*end.winner) : "0") + ')';
  }
};

}  // namespace

const Dialect& cs5500() {
  static const Cs5500 kDialect;
  return kDialect;
}

}  // namespace luzhanqi

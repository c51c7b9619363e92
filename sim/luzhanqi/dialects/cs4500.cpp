// The CS 4500 dialect: options at the start, plain lines from the referee, and no word of turns.
#include "sim/luzhanqi/dialects/course_dialect.h"
#include "sim/luzhanqi/dialects/dialects.h"
#include "sim/luzhanqi/tokens.h"

namespace luzhanqi {
namespace {

class Cs4500 final : public CourseDialect {
 public:
  Cs4500()
      : CourseDialect({.name = "cs4500",
                       .title = "CS 4500",
                       .notation = kCourseNotation,
                       .announces_turns = false},
                      "forfeit") {}

  std::vector<std::string> options(const Start& start) const override {
    return {"--go", to_string(start.seat), "--time/move",
            to_decimal(start.time_per_move, std::chrono::milliseconds(1)) + "ms"};
  }

  std::string write_event(const Event& event, const Listener& /*listener*/) const override {
    return std::visit([](const auto& each) { return line(each); }, event);
  }

  std::vector<Event> read_events(std::string_view text, const Listener& listener) const override {
    const auto words = tokens_of(text);
    if (words.size() == 2 && words[1] == "Victory") return {End{parse_seat(words[0])}};
    if (words.size() == 2 && words[0] == "F") return read_flag(words[1], listener.seat);
    if (words.size() != 4) return {};
    const auto from = parse_square(words[0]);
    const auto to = parse_square(words[1]);
    const auto mover = parse_seat(words[2]);
    for (const Outcome outcome : kOutcomes) {
      if (from && to && mover && words[3] == name_of(outcome)) {
        return {MoveResult{*mover, {*from, *to}, outcome}};
      }
    }
    return {};
  }

 private:
  static std::vector<Event> read_flag(std::string_view name, Seat seat) {
    const auto square = parse_square(name);
    if (!square) return {};
    return {FlagShown{square->in(kHome) ? seat : opponent_of(seat), *square}};
  }

  static std::string line(const auto& /*unspoken*/) { return {}; }
  static std::string line(const FlagShown& flag) { return "F " + to_string(flag.square); }
  static std::string line(const MoveResult& result) {
    return (to_string(result.move) + ' ' + to_string(result.mover) + ' ')
        .append(name_of(result.outcome));
  }
  static std::string line(const SetupRefused& /*refusal*/) { return "Invalid Board Setup"; }
  static std::string line(const MoveRefused& refusal) {
    switch (refusal.fault) {
      case MoveFault::Malformed:
        return "Invalid Board Move Location Invalid";
      case MoveFault::NoPiece:
        return "Invalid Board Move No Piece";
      case MoveFault::Immovable:
        return "Invalid Board Move Piece not movable";
      default:
        return "Invalid Board Move From To Invalid";
    }
  }
  static std::string line(const End& end) {
    return (end.winner ? to_string(*end.winner) : "No") + " Victory";
  }
};

}  // namespace

const Dialect& cs4500() {
  static const Cs4500 kDialect;
  return kDialect;
}

}  // namespace luzhanqi

#include "replays/luzhanqi/judge.h"

namespace luzhanqi {
namespace {

template <class Kind>
const Kind* message_in(const Reading& reading) {
  return reading.message ? std::get_if<Kind>(&*reading.message) : nullptr;
}

// For anything but the kind of message that was due.
Fault unexpected(const Reading& reading, Seat seat, const char* what_was_due) {
  if (message_in<Resignation>(reading) != nullptr) {
    return {seat, Reason::Resignation, "a player may resign, and loses"};
  }
  return {seat, Reason::BadMessage, reading.message ? what_was_due : reading.fault};
}

}  // namespace

std::variant<Setup, Fault> judge_setup(const Reading& reading, Seat seat) {
  const auto* message = message_in<SetupMessage>(reading);
  if (message == nullptr) {
    return unexpected(reading, seat, "the first message is the set-up, not a move");
  }
  const auto setup = make_setup(message->placements);
  if (const auto* fault = std::get_if<SetupFault>(&setup)) {
    return Fault{seat, Reason::IllegalSetup, fault->rule};
  }
  return std::get<Setup>(setup);
}

std::variant<Move, Fault> judge_move(const Reading& reading, const Position& position) {
  const Seat seat = position.to_move();
  const auto* message = message_in<Move>(reading);
  if (message == nullptr) return unexpected(reading, seat, "a move was due, not a set-up");
  const Move move = seen_by(seat, *message);
  if (const auto fault = position.fault_of(move)) {
    return Fault{seat, Reason::IllegalMove, std::string(explanation_of(*fault)), {}, move};
  }
  return move;
}

Result result_of(const std::vector<Fault>& faults) {
  const Fault& first = faults.at(0);
  if (faults.size() > 1) return {std::nullopt, first.reason};
  return {opponent_of(first.seat), first.reason};
}

}  // namespace luzhanqi

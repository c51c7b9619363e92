#include "replays/luzhanqi/judge.h"

namespace luzhanqi {
namespace {

template <class Kind>
const Kind* message_in(const Received& received) {
  return received.message ? std::get_if<Kind>(&*received.message) : nullptr;
}

// For anything but the kind of message that was due.
Fault unexpected(const Received& received, Seat seat, const char* what_was_due) {
  if (message_in<Resignation>(received) != nullptr) {
    return {seat, Reason::Resignation, "a player may resign, and loses"};
  }
  if (!received.message) return {seat, Reason::BadMessage, received.fault};
  const char* kind = message_in<Move>(received) != nullptr           ? "a move"
                     : message_in<SetupMessage>(received) != nullptr ? "a set-up"
                                                                     : "a name";
  return {seat, Reason::BadMessage, std::string(what_was_due) + ", not " + kind};
}

}  // namespace

std::variant<Introduction, Fault> judge_name(const Received& received, Seat seat) {
  if (const auto* introduction = message_in<Introduction>(received)) return *introduction;
  return unexpected(received, seat, "the player's name was due");
}

std::variant<Setup, Fault> judge_setup(const Received& received, Seat seat,
                                       const Notation& notation) {
  const auto* message = message_in<SetupMessage>(received);
  if (message == nullptr) {
    return unexpected(received, seat, "the set-up was due");
  }
  const auto setup = make_setup(message->placements, notation);
  if (const auto* fault = std::get_if<SetupFault>(&setup)) {
    return Fault{seat, Reason::IllegalSetup, fault->rule};
  }
  return std::get<Setup>(setup);
}

std::variant<Move, Fault> judge_move(const Received& received, const Position& position,
                                     const Notation& notation) {
  const Seat seat = position.to_move();
  const auto* message = message_in<Move>(received);
  if (message == nullptr) return unexpected(received, seat, "a move was due");
  const Move move = seen_by(seat, *message);
  if (const auto fault = position.fault_of(move)) {
    return Fault{seat, Reason::IllegalMove, explanation_of(*fault, notation), {}, move};
  }
  return move;
}

Result result_of(const std::vector<Fault>& faults) {
  const Fault& first = faults.at(0);
  if (faults.size() > 1) return {std::nullopt, first.reason};
  return {opponent_of(first.seat), first.reason};
}

}  // namespace luzhanqi

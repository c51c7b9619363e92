#include "referee/luzhanqi/check/criteria.h"

#include "base/text.h"
#include "replays/luzhanqi/transcript.h"
#include "sim/luzhanqi/message_reader.h"

namespace check {
namespace {

using namespace luzhanqi;

// Text that does not even start like a message, a second set-up, or its last move once more.
bool is_surplus(const Fault& fault, const Replay& replay) {
  const Dialect& dialect = *replay.seat(fault.seat).dialect;
  if (fault.reason == Reason::BadMessage && !dialect.is_attempt(fault.received)) return true;
  const auto received = first_received(fault.received, dialect);
  if (replay.began() && received && received->message &&
      std::holds_alternative<SetupMessage>(*received->message)) {
    return true;
  }
  return replay.plies() >= 2 && fault.attempt == replay.moves[replay.moves.size() - 2].move;
}

// Since its previous move. What came out of turn came before the last ply's lines.
std::string last_heard(const Replay& replay, const Fault& fault) {
  const int last_ply = replay.ply_of_faults() - (fault.reason == Reason::OutOfTurn ? 2 : 1);
  std::string lines;
  for (const Utterance& utterance : utterances_of(replay)) {
    if (utterance.seat != fault.seat || utterance.ply > last_ply) continue;
    if (utterance.from_player) {
      lines.clear();
    } else {
      lines += utterance.bytes;
    }
  }
  return lines;
}

}  // namespace

const Criterion& criterion_broken_in(const Replay& replay) {
  const Fault& fault = replay.faults.at(0);
  switch (fault.reason) {
    case Reason::Timeout:
      return kTime;
    case Reason::Crash:
      return kExit;
    case Reason::OutOfTurn:
      return is_surplus(fault, replay) ? kExtraneous : kEarly;
    case Reason::BadMessage:
      if (is_surplus(fault, replay)) return kExtraneous;
      [[fallthrough]];
    default:
      return replay.began() ? kMoves : kSetups;
  }
}

std::string evidence_in(const Replay& replay) {
  const Fault& fault = replay.faults.at(0);
  const int ply = replay.ply_of_faults();
  std::string text = (ply > 0 ? "ply " + std::to_string(ply) : "set-up") + ": " + fault.rule;
  if (const std::string heard = last_heard(replay, fault); !heard.empty()) {
    text += "\nlast sent to it: " + base::excerpt(heard);
  }
  if (!fault.received.empty()) text += "\nreceived: " + base::excerpt(fault.received);
  return text + last_words(fault.errors);
}

std::string last_words(std::string_view log) {
  std::string errors = without_java_notice(std::string(log));
  errors.erase(errors.find_last_not_of("\r\n") + 1);
  if (errors.empty()) return {};
  return "\nits standard error ends: " + base::excerpt(errors.substr(errors.rfind('\n') + 1));
}

}  // namespace check

#include "replays/luzhanqi/verdict_text.h"

#include "base/text.h"
#include "replays/luzhanqi/board_text.h"
#include "sim/luzhanqi/tokens.h"

namespace luzhanqi {
namespace {

using base::Phrase;
using base::phrase;

// "The loser" comes before each, but for a draw on the board.
Phrase deed_of(Reason reason) {
  static const std::array kInOrderOfReason{phrase("lost its flag"),
                                           phrase("has no legal move"),
                                           phrase("resigned"),
                                           phrase("the same arrangement came up too often"),
                                           phrase("too many plies passed without an attack"),
                                           phrase("was too far behind to play on"),
                                           phrase("sent an illegal set-up"),
                                           phrase("sent an illegal move"),
                                           phrase("sent a malformed message"),
                                           phrase("spoke out of turn"),
                                           phrase("ran out of time"),
                                           phrase("ended before the game did")};
  static_assert(kInOrderOfReason.size() == static_cast<std::size_t>(Reason::Interrupted) &&
                    kReasonNames.size() == kInOrderOfReason.size() + 1,
                "each Reason needs a name and a deed");
  return kInOrderOfReason.at(static_cast<int>(reason));
}

Phrase title_phrase(const Replay& replay, Seat seat) {
  return phrase("{0} (player {1})", base::printable(replay.seat(seat).entrant.name),
                number_of(seat));
}

std::string board_before_fault(const Replay& replay, const Fault& fault) {
  Game game = replay.opening();
  Knowledge knowledge(fault.seat, game.position().setup(fault.seat), game.rules());
  for (const MoveRecord& record : replay.moves) {
    knowledge.apply(seen_by(fault.seat, game.play(record.move)));
  }
  std::string caption = "  The board from its seat";
  const Notation& notation = replay.seat(fault.seat).notation();
  BoardStyle style{.notation = &notation};
  if (fault.attempt || !replay.moves.empty()) {
    const Move move =
        seen_by(fault.seat, fault.attempt ? *fault.attempt : replay.moves.back().move);
    caption += std::string(", with * at ") + (fault.attempt ? "its attempt, " : "the last move, ") +
               notation.name(move);
    style.marked = ends_of(move);
  }
  return caption + ":\n" + base::indented(board_text(knowledge, style), "    ");
}

std::string explain(const Replay& replay, const Fault& fault) {
  std::string text = "\n" + summary_of(replay, fault).english() + "\n";
  text += "  Received: " + (fault.received.empty() ? "nothing" : base::excerpt(fault.received));
  text += "\n  Rule:     " + base::printable(fault.rule) + "\n";
  if (replay.began() && is_forfeit(fault.reason)) text += board_before_fault(replay, fault);
  if (fault.errors.empty()) return text;
  return text + "  The end of its standard error:\n" + base::indented(fault.errors, "    | ");
}

}  // namespace

std::string title_of(const Replay& replay, Seat seat) {
  return title_phrase(replay, seat).english();
}

std::string milliseconds_text(std::chrono::nanoseconds time) {
  using Tenths = std::chrono::duration<std::int64_t, std::ratio<1, 10'000>>;
  return to_decimal(std::chrono::round<Tenths>(time), std::chrono::milliseconds(1)) + " ms";
}

Phrase verdict_of(const Replay& replay) {
  const auto& [winner, reason] = replay.result;
  const Phrase when =
      phrase(replay.plies() == 1 ? "after {0} ply" : "after {0} plies", replay.plies());
  if (reason == Reason::Interrupted) {
    return phrase("The game was interrupted {0}, with no result.", when);
  }
  const std::string name(name_of(reason));
  if (winner) {
    const Phrase deed = reason == Reason::QuietLimit
                            ? phrase("reached the limit of plies without an attack")
                            : deed_of(reason);
    return phrase("{0} wins {1}: {2} {3} ({4}).", title_phrase(replay, *winner), when,
                  title_phrase(replay, opponent_of(*winner)), deed, name);
  }
  const Phrase cause = !replay.began()                ? phrase("neither sent a legal set-up")
                       : reason == Reason::NoMoves    ? phrase("neither has a legal move")
                       : replay.plies() == kMostPlies ? phrase("no game may be longer")
                                                      : deed_of(reason);
  return phrase("{0} and {1} draw {2}: {3} ({4}).", title_phrase(replay, Seat::First),
                title_phrase(replay, Seat::Second), when, cause, name);
}

std::string headline(const Replay& replay) { return verdict_of(replay).english(); }

Phrase summary_of(const Replay& replay, const Fault& fault, bool with_time) {
  const int ply = replay.ply_of_faults();
  const Phrase who = title_phrase(replay, fault.seat);
  const Phrase when = ply > 0 ? phrase("at ply {0}", ply) : phrase("at the set-up");
  if (!with_time) return phrase("{0} {1} {2}.", who, deed_of(fault.reason), when);
  return phrase("{0} {1} {2}, after {3}.", who, deed_of(fault.reason), when,
                milliseconds_text(fault.time));
}

std::string explain_faults(const Replay& replay) {
  std::string text;
  for (const Fault& fault : replay.faults) {
    // A resignation needs no explaining, unless the player gave its reasons.
    if (is_forfeit(fault.reason) || !fault.errors.empty()) text += explain(replay, fault);
  }
  return text;
}

std::string move_due_text(const GameClock& clock, std::chrono::nanoseconds margin) {
  const std::string limit = milliseconds_text(std::max(clock.limit(), std::chrono::nanoseconds()));
  return "a move is due within " +
         (clock.left() == clock.limit() ? "the " + limit + " left on its clock for the game"
                                        : limit) +
         " and a margin of " + milliseconds_text(margin);
}

}  // namespace luzhanqi

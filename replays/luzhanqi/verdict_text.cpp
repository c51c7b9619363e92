#include "replays/luzhanqi/verdict_text.h"

#include "base/text.h"
#include "replays/luzhanqi/board_text.h"
#include "sim/luzhanqi/tokens.h"

namespace luzhanqi {
namespace {

// In the order of Reason. "The loser" comes before each, but for a draw on the board.
constexpr auto kDeeds = std::to_array<std::string_view>(
    {"lost its flag", "has no legal move", "resigned", "the same arrangement came up too often",
     "too many plies passed without an attack", "sent an illegal set-up", "sent an illegal move",
     "sent a malformed message", "spoke out of turn", "ran out of time",
     "ended before the game did"});
static_assert(kDeeds.size() == static_cast<std::size_t>(Reason::Interrupted) &&
                  kReasonNames.size() == kDeeds.size() + 1,
              "each Reason needs a name and a deed");

std::string deed_of(Reason reason) { return std::string(kDeeds.at(static_cast<int>(reason))); }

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
  std::string text = "\n" + summary_of(replay, fault) + "\n";
  text += "  Received: " + (fault.received.empty() ? "nothing" : base::excerpt(fault.received));
  text += "\n  Rule:     " + base::printable(fault.rule) + "\n";
  if (replay.began() && is_forfeit(fault.reason)) text += board_before_fault(replay, fault);
  if (fault.errors.empty()) return text;
  return text + "  The end of its standard error:\n" + base::indented(fault.errors, "    | ");
}

}  // namespace

std::string title_of(const Replay& replay, Seat seat) {
  return base::printable(replay.seat(seat).entrant.name) + " (player " + to_string(seat) + ")";
}

std::string milliseconds_text(std::chrono::nanoseconds time) {
  using Tenths = std::chrono::duration<std::int64_t, std::ratio<1, 10'000>>;
  return to_decimal(std::chrono::round<Tenths>(time), std::chrono::milliseconds(1)) + " ms";
}

std::string headline(const Replay& replay) {
  const auto& [winner, reason] = replay.result;
  const std::string when =
      " after " + std::to_string(replay.plies()) + (replay.plies() == 1 ? " ply" : " plies");
  if (reason == Reason::Interrupted) return "The game was interrupted" + when + ", with no result.";
  const std::string name = " (" + std::string(name_of(reason)) + ").";
  if (winner) {
    const std::string deed = reason == Reason::QuietLimit
                                 ? "reached the limit of plies without an attack"
                                 : deed_of(reason);
    return title_of(replay, *winner) + " wins" + when + ": " +
           title_of(replay, opponent_of(*winner)) + " " + deed + name;
  }
  const std::string cause = !replay.began()                ? "neither sent a legal set-up"
                            : reason == Reason::NoMoves    ? "neither has a legal move"
                            : replay.plies() == kMostPlies ? "no game may be longer"
                                                           : deed_of(reason);
  return title_of(replay, Seat::First) + " and " + title_of(replay, Seat::Second) + " draw" + when +
         ": " + cause + name;
}

std::string summary_of(const Replay& replay, const Fault& fault) {
  const int ply = replay.ply_of_faults();
  return title_of(replay, fault.seat) + " " + deed_of(fault.reason) +
         (ply > 0 ? " at ply " + std::to_string(ply) : " at the set-up") + ", after " +
         milliseconds_text(fault.time) + ".";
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

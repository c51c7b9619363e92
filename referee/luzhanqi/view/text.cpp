#include <fmt/core.h>

#include <utility>

#include "base/text.h"
#include "referee/luzhanqi/view/analysis.h"
#include "referee/luzhanqi/view/follower.h"
#include "referee/luzhanqi/view/steps.h"
#include "referee/luzhanqi/view/view.h"
#include "referee/view/game_page.h"
#include "replays/luzhanqi/board_text.h"
#include "replays/luzhanqi/format.h"
#include "replays/luzhanqi/verdict_text.h"

namespace luzhanqi {
namespace {

// Writes of one replay from one viewpoint.
class Teller {
 public:
  Teller(const Replay& replay, int seat)
      : replay_(replay), near_(seat == 2 ? Seat::Second : Seat::First), sees_all_(seat == 0) {}

  [[nodiscard]] bool sees(Seat seat) const { return sees_all_ || seat == near_; }

  [[nodiscard]] std::string caption(int ply, const Step& step) const {
    if (!step.seat) return "Ply 0: the set-ups";
    const auto limit = replay_.seat(*step.seat).entrant.time_per_move;
    std::string deed(name_of(replay_.result.reason));
    if (ply <= replay_.plies()) {
      const MoveRecord& record = replay_.moves[ply - 1];
      deed = fmt::format("{} {}", name(record.move), name_of(record.outcome));
    }
    if (!sees(*step.seat))
      return fmt::format("Ply {}: {} {}", ply, title_of(replay_, *step.seat), deed);
    return fmt::format("Ply {}: {} {}, in {}{}", ply, title_of(replay_, *step.seat), deed,
                       milliseconds_text(step.time),
                       limit.count() > 0 ? " of " + milliseconds_text(limit) : "");
  }

  [[nodiscard]] std::string board(int ply, bool colour) const {
    Follower follower(replay_);
    follower.advance_to(std::min(ply, replay_.plies()));
    std::optional<Move> move;
    if (ply > replay_.plies()) {
      if (sees(replay_.faults[0].seat)) move = replay_.faults[0].attempt;
    } else if (ply > 0) {
      move = replay_.moves[ply - 1].move;
    }
    const BoardStyle style{move ? ends_of(seen_by(near_, *move)) : 0, colour, &notation()};
    return sees_all_ ? board_text(follower.position(), near_, style)
                     : board_text(follower.knowledge(near_), style);
  }

  [[nodiscard]] std::string messages(const Step& step) const {
    constexpr std::array kKinds{"sent", "was told", "stderr", "end of stderr"};
    std::string text;
    for (const auto& [seat, kind, bytes] : step.messages) {
      const char* verb = kKinds.at(static_cast<int>(kind));
      if (sees(seat))
        text += base::indented(bytes, fmt::format("  {} {:13} | ", number_of(seat), verb));
    }
    return text;
  }

  // On the choice that comes after `ply`, and on the whole game; for a seat, on the game so far.
  [[nodiscard]] std::string advice(int ply, const Analysis& analysis) const {
    std::string text;
    if (std::cmp_less(ply, analysis.size()) && sees(mover_of(ply))) {
      text += fmt::format("\nThe engine's moves for player {} here, with its win chance:\n",
                          number_of(mover_of(ply)));
      for (const MoveValue& choice : analysis[ply].best) text += "  " + valued(choice) + "\n";
    }
    std::string mistakes;
    const Analysis known(analysis.begin(), sees_all_ ? analysis.end() : analysis.begin() + ply);
    for (const int mistake : biggest_mistakes(known)) {
      const Advice& advice = analysis[mistake - 1];
      if (!sees(mover_of(mistake - 1))) continue;
      mistakes += fmt::format("  Ply {}, player {}: {} {}, where it had {}\n", mistake,
                              number_of(mover_of(mistake - 1)),
                              valued({replay_.moves[mistake - 1].move, advice.played.value()}),
                              advice.judgement().value().mark, valued(advice.best.front()));
    }
    return text + "\nThe biggest mistakes:\n" +
           (mistakes.empty() ? "  None is clear.\n" : mistakes);
  }

 private:
  [[nodiscard]] const Notation& notation() const { return replay_.seat(near_).notation(); }
  [[nodiscard]] std::string name(Move move) const { return notation().name(seen_by(near_, move)); }
  [[nodiscard]] std::string valued(const MoveValue& choice) const {
    return fmt::format("{} ({:.0f}%)", name(choice.move), choice.win_chance * 100);
  }

  const Replay& replay_;
  Seat near_;
  bool sees_all_;
};

}  // namespace

std::string position_text(const base::Document& document, const view::Request& request) {
  const Replay replay = read_replay(document);
  const std::vector<Step> steps = steps_of(replay);
  const int last = static_cast<int>(steps.size()) - 1;
  const int ply = request.step.value_or(last);
  if (ply > last)
    throw std::invalid_argument(fmt::format("--ply: this game has plies 0 to {}", last));
  if (request.seat > 2) throw std::invalid_argument("--seat: Luzhanqi has seats 1 and 2");

  const Teller teller(replay, request.seat);
  std::string text = teller.caption(ply, steps[ply]) + "\n\n";
  if (replay.began()) text += teller.board(ply, request.colour) + "\n";
  text += teller.messages(steps[ply]);
  if (request.nodes > 0) text += teller.advice(ply, analyse(replay, request.nodes));
  if (request.seat == 0 || ply == last) text += "\n" + headline(replay) + "\n";
  for (const Fault& fault : replay.faults) {
    if (ply < last || !is_forfeit(fault.reason) || !teller.sees(fault.seat)) continue;
    text += "  The rule: " + base::printable(fault.rule) + "\n";
    const int seat = number_of(fault.seat);
    if (const std::string player = runnable_player(replay, fault.seat); !player.empty()) {
      text += "  To reproduce it: " + base::printable(view::rerun_command(request, seat, player)) +
              "\n";
    }
    text += "  What it was sent: " + base::printable(request.transcript_command(seat)) + "\n";
  }
  return text;
}

}  // namespace luzhanqi

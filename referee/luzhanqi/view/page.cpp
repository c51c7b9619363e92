#include <nlohmann/json.hpp>

#include "base/text.h"
#include "referee/luzhanqi/view/narration.h"
#include "referee/luzhanqi/view/steps.h"
#include "referee/luzhanqi/view/view.h"
#include "referee/view/game_page.h"
#include "replays/luzhanqi/format.h"
#include "replays/luzhanqi/verdict_text.h"
#include "sim/luzhanqi/rules_text.h"

namespace luzhanqi {
namespace {

using base::Json;

std::string outcome_for(Seat seat, const Result& result) {
  if (result.reason == Reason::Interrupted) return {};
  if (!result.winner) return "drew";
  return result.winner == seat ? "won" : "lost";
}

// The board is usually drawn in player 1's coordinates, so player 2's need a word.
base::Phrase explanation_of(const Fault& fault) {
  const base::Phrase rule = base::term(base::printable(fault.rule));
  const bool names_squares =
      fault.reason == Reason::IllegalSetup || fault.reason == Reason::IllegalMove;
  return names_squares && fault.seat == Seat::Second
             ? base::phrase("The rule, in player 2's own coordinates: {0}", rule)
             : base::phrase("The rule: {0}", rule);
}

view::GamePage shell_part(const Replay& replay, const view::Request& request) {
  view::GamePage page{
      base::phrase("{0} against {1}", replay.seats[0].entrant.name, replay.seats[1].entrant.name),
      verdict_of(replay), "ply", replay.seed};
  for (const Seat seat : kSeats) {
    const Entrant& entrant = replay.seat(seat).entrant;
    page.players.push_back({entrant.name, entrant.time_per_move, outcome_for(seat, replay.result)});
  }
  for (const Fault& fault : replay.faults) {
    if (!is_forfeit(fault.reason)) continue;
    page.faults.push_back({number_of(fault.seat), replay.ply_of_faults(),
                           summary_of(replay, fault, request.tells_of(number_of(fault.seat))),
                           explanation_of(fault), fault.received, fault.errors,
                           runnable_player(replay, fault.seat)});
  }
  return page;
}

}  // namespace

viewer::PageData page_data(const base::Document& document, const view::Request& request) {
  return page_data(read_replay(document), request);
}

viewer::PageData page_data(const Replay& replay, const view::Request& request) {
  Json data;
  shell_part(replay, request).add_to(data, request);
  if (const Rules& rules = replay.options.rules; rules != kCourseRules) {
    data["facts"].emplace_back(base::phrase("rules {0}", to_string(rules)));
  }
  if (const auto time = replay.options.time_per_game) {
    data["facts"].emplace_back(base::phrase("{0} a game", milliseconds_text(*time)));
  }
  viewer::PageData page(data);
  const Analysis analysis =
      request.nodes > 0
          ? analyse(replay, request.nodes, only_seat_of(request), request.plies_analysed)
          : Analysis{};
  narrate(page, replay, analysis, request);
  return page;
}

}  // namespace luzhanqi

#include <nlohmann/json.hpp>

#include "base/text.h"
#include "referee/luzhanqi/view/stage.h"
#include "referee/luzhanqi/view/steps.h"
#include "referee/luzhanqi/view/thin_odds.h"
#include "referee/luzhanqi/view/view.h"
#include "referee/view/game_page.h"
#include "replays/luzhanqi/format.h"
#include "replays/luzhanqi/verdict_text.h"
#include "sim/luzhanqi/rules_text.h"

namespace luzhanqi {
namespace {

using base::Json;
using Milliseconds = std::chrono::duration<double, std::milli>;

Json step_data(const Step& step, const view::Request& request) {
  constexpr std::array kKinds{"said", "heard", "stderr", "tail"};
  Json data{{"seat", step.seat ? number_of(*step.seat) : 0}, {"messages", Json::array()}};
  if (step.seat && request.tells_of(number_of(*step.seat)))
    data["ms"] = Milliseconds(step.time).count();
  for (const auto& [seat, kind, bytes] : step.messages) {
    if (!request.tells_of(number_of(seat))) continue;
    data["messages"].push_back(
        view::message_data(number_of(seat), kKinds.at(static_cast<int>(kind)), bytes));
  }
  return data;
}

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
  std::optional<Seat> only;
  if (request.only_seat > 0) only = request.only_seat == 1 ? Seat::First : Seat::Second;
  const Analysis analysis = request.nodes > 0 ? analyse(replay, request.nodes, only) : Analysis{};
  Json data = stage_data(replay, analysis, only);
  shell_part(replay, request).add_to(data, request);
  if (const Rules& rules = replay.options.rules; rules != kCourseRules) {
    data["facts"].emplace_back(base::phrase("rules {0}", to_string(rules)));
  }
  if (const auto time = replay.options.time_per_game) {
    data["facts"].emplace_back(base::phrase("{0} a game", milliseconds_text(*time)));
  }
  for (const Step& step : steps_of(replay)) data["steps"].push_back(step_data(step, request));
  for (int i = 0; i < replay.plies(); ++i) {
    if (replay.moves[i].outcome != Outcome::Move) data["steps"][i + 1]["fight"] = true;
  }
  if (request.odds_tolerance > 0) thin_odds(data, request.odds_tolerance);
  return viewer::PageData(data);
}

}  // namespace luzhanqi

#include <nlohmann/json.hpp>

#include "referee/luzhanqi/view/stage.h"
#include "referee/luzhanqi/view/steps.h"
#include "referee/luzhanqi/view/view.h"
#include "referee/view/game_page.h"
#include "replays/luzhanqi/format.h"
#include "replays/luzhanqi/verdict_text.h"
#include "sim/luzhanqi/rules_text.h"

namespace luzhanqi {
namespace {

using base::Json;
using Milliseconds = std::chrono::duration<double, std::milli>;

Json step_data(const Step& step) {
  constexpr std::array kKinds{"said", "heard", "stderr", "tail"};
  Json data{{"seat", step.seat ? number_of(*step.seat) : 0}, {"messages", Json::array()}};
  if (step.seat) data["ms"] = Milliseconds(step.time).count();
  for (const auto& [seat, kind, bytes] : step.messages) {
    data["messages"].push_back(
        view::message_data(number_of(seat), kKinds.at(static_cast<int>(kind)), bytes));
  }
  return data;
}

view::GamePage shell_part(const Replay& replay) {
  view::GamePage page{replay.seats[0].entrant.name + " against " + replay.seats[1].entrant.name,
                      headline(replay), "ply", replay.seed};
  for (const SeatRecord& seat : replay.seats) {
    page.players.push_back({seat.entrant.name, seat.entrant.time_per_move});
  }
  for (const Fault& fault : replay.faults) {
    if (!is_forfeit(fault.reason)) continue;
    page.faults.push_back({number_of(fault.seat), replay.ply_of_faults(), summary_of(replay, fault),
                           "The rule: " + fault.rule, fault.received, fault.errors});
  }
  return page;
}

}  // namespace

viewer::PageData page_data(const base::Document& document, const view::Request& request) {
  const Replay replay = read_replay(document);
  Json data = stage_data(replay, request.nodes > 0 ? analyse(replay, request.nodes) : Analysis{});
  shell_part(replay).add_to(data, request);
  if (const Rules& rules = replay.options.rules; rules != kCourseRules) {
    data["facts"].push_back("rules " + to_string(rules));
  }
  if (const auto time = replay.options.time_per_game) {
    data["facts"].push_back(milliseconds_text(*time) + " a game");
  }
  for (const Step& step : steps_of(replay)) data["steps"].push_back(step_data(step));
  for (int i = 0; i < replay.plies(); ++i) {
    if (replay.moves[i].outcome != Outcome::Move) data["steps"][i + 1]["fight"] = true;
  }
  return viewer::PageData(data);
}

}  // namespace luzhanqi

#include <nlohmann/json.hpp>

#include "base/text.h"
#include "referee/luzhanqi/view/stage.h"
#include "referee/luzhanqi/view/steps.h"
#include "referee/luzhanqi/view/view.h"
#include "replays/luzhanqi/format.h"
#include "replays/luzhanqi/verdict_text.h"

namespace luzhanqi {
namespace {

using base::Json;
using Milliseconds = std::chrono::duration<double, std::milli>;

Json step_data(const Step& step) {
  constexpr std::array kKinds{"said", "heard", "stderr", "tail"};
  Json data{{"seat", step.seat ? number_of(*step.seat) : 0}, {"messages", Json::array()}};
  if (step.seat) data["ms"] = Milliseconds(step.time).count();
  for (const auto& [seat, kind, bytes] : step.messages) {
    data["messages"].push_back({{"seat", number_of(seat)},
                                {"kind", kKinds.at(static_cast<int>(kind))},
                                {"text", base::printable_lines(bytes)}});
  }
  return data;
}

Json fault_data(const Replay& replay, const Fault& fault, const view::Request& request) {
  return {{"seat", number_of(fault.seat)},
          {"step", replay.ply_of_faults()},
          {"summary", summary_of(replay, fault)},
          {"explanation", "The rule: " + base::printable(fault.rule)},
          {"bytes", base::printable(fault.received)},
          {"stderr", base::printable_lines(fault.errors)},
          {"command", request.transcript_command(number_of(fault.seat))}};
}

}  // namespace

viewer::PageData page_data(const base::Document& document, const view::Request& request) {
  const Replay replay = read_replay(document);
  Json data = stage_data(replay, request.nodes > 0 ? analyse(replay, request.nodes) : Analysis{});
  data["title"] = replay.seats[0].entrant.name + " against " + replay.seats[1].entrant.name;
  data["result"] = headline(replay);
  data["facts"].push_back("seed " + std::to_string(replay.seed));
  if (!request.place_in_run.empty()) data["facts"].push_back(request.place_in_run);
  data["unit"] = "ply";
  for (const SeatRecord& seat : replay.seats) {
    data["players"].push_back({{"name", seat.entrant.name},
                               {"limit_ms", Milliseconds(seat.entrant.time_per_move).count()}});
  }
  for (const Step& step : steps_of(replay)) data["steps"].push_back(step_data(step));
  for (int i = 0; i < replay.plies(); ++i) {
    if (replay.moves[i].outcome != Outcome::Move) data["steps"][i + 1]["fight"] = true;
  }
  data["faults"] = Json::array();
  for (const Fault& fault : replay.faults) {
    if (is_forfeit(fault.reason)) data["faults"].push_back(fault_data(replay, fault, request));
  }
  return viewer::PageData(data);
}

}  // namespace luzhanqi

#include "referee/view/game_page.h"

#include <nlohmann/json.hpp>

#include "base/text.h"

namespace view {

void GamePage::add_to(base::Json& data, const Request& request) const {
  data["title"] = title;
  data["result"] = result;
  data["unit"] = unit;
  data["facts"].push_back("seed " + std::to_string(seed));
  if (!request.place_in_run.empty()) data["facts"].push_back(request.place_in_run);
  for (std::size_t seat = 0; seat < players.size(); ++seat) {
    const std::chrono::duration<double, std::milli> limit = players[seat].time_per_move;
    data["players"][seat]["name"] = players[seat].name;
    data["players"][seat]["limit_ms"] = limit.count();
  }
  data["faults"] = base::Json::array();
  for (const Fault& fault : faults) {
    data["faults"].push_back({{"seat", fault.seat},
                              {"step", fault.step},
                              {"summary", fault.summary},
                              {"explanation", base::printable(fault.explanation)},
                              {"bytes", base::printable(fault.bytes)},
                              {"stderr", base::printable_lines(fault.errors)},
                              {"command", request.transcript_command(fault.seat)}});
  }
}

base::Json message_data(int seat, std::string_view kind, std::string_view bytes) {
  return {{"seat", seat}, {"kind", kind}, {"text", base::printable_lines(bytes)}};
}

}  // namespace view

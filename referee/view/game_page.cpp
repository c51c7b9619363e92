#include "referee/view/game_page.h"

#include <nlohmann/json.hpp>
#include <stdexcept>

#include "base/text.h"
#include "referee/host/command.h"

namespace view {

void GamePage::add_to(base::Json& data, const Request& request) const {
  if (request.only_seat > std::ssize(players)) {
    throw std::invalid_argument("--only-seat: this game's last seat is " +
                                std::to_string(players.size()));
  }
  data["title"] = title;
  data["result"] = result;
  data["unit"] = unit;
  data.emplace("facts", base::Json::array());
  if (request.only_seat > 0) {
    data["only_seat"] = request.only_seat;
  } else {
    data["facts"].emplace_back(base::phrase("seed {0}", seed));
  }
  if (request.game_in_run > 0)
    data["facts"].emplace_back(base::phrase("game {0}", request.game_in_run));
  for (std::size_t seat = 0; seat < players.size(); ++seat) {
    const std::chrono::duration<double, std::milli> limit = players[seat].time_per_move;
    data["players"][seat]["name"] = players[seat].name;
    data["players"][seat]["limit_ms"] = limit.count();
    if (!players[seat].outcome.empty()) data["players"][seat]["outcome"] = players[seat].outcome;
  }
  data["faults"] = base::Json::array();
  for (const Fault& fault : faults) {
    base::Json& card = data["faults"].emplace_back(
        base::Json{{"seat", fault.seat}, {"step", fault.step}, {"summary", fault.summary}});
    if (!request.tells_of(fault.seat)) continue;
    card["explanation"] = fault.explanation;
    card["bytes"] = base::printable(fault.bytes);
    card["stderr"] = base::printable_lines(fault.errors);
    if (request.only_seat == 0 && !fault.player.empty()) {
      card["command"] = rerun_command(request, fault.seat, fault.player);
    }
  }
}

std::string rerun_command(const Request& request, int seat, const std::string& player) {
  return "referee rerun " + request.source + " --seat " + std::to_string(seat) + " " +
         host::shell_word(player);
}

void write_message(base::JsonWriter& out, int seat, std::string_view kind, std::string_view text) {
  out.open_object().member("seat", seat).member("kind", kind).member("text", text).close_object();
}

}  // namespace view

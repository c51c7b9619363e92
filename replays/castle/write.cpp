#include <nlohmann/json.hpp>

#include "replays/castle/format.h"

namespace castle {
namespace {

double in_milliseconds(std::chrono::nanoseconds time) {
  return std::chrono::duration<double, std::milli>(time).count();
}

void append_event(std::string& line, const Event& event) {
  base::append_quoted(line += R"({"kind":)", name_of(event.kind));
  base::append_number(line += R"(,"room":)", event.room);
  base::append_number(line += R"(,"actor":)", event.actor + 1);
  base::append_number(line += R"(,"target":)", event.target + 1);
  base::append_number(line += R"(,"damage":)", event.damage);
  line += '}';
}

void append_turn(std::string& line, const Turn& turn) {
  base::append_number(line += R"({"seat":)", turn.seat + 1);
  base::append_number(line += R"(,"round":)", turn.round);
  base::append_quoted(line += R"(,"said":)", base::bytes_to_text(turn.said));
  base::append_number(line += R"(,"us":)", turn.time.count());
  if (turn.room >= 0) base::append_number(line += R"(,"room":)", turn.room);
  if (turn.room == kOutside) line += R"(,"room":"outside")";
  if (!turn.fault.empty()) base::append_quoted(line += R"(,"fault":)", turn.fault);
  if (turn.removal) base::append_quoted(line += R"(,"removal":)", name_of(*turn.removal));
  if (!turn.errors.empty()) base::append_quoted(line += R"(,"stderr":)", turn.errors);
  if (!turn.events.empty()) base::append_list(line, R"(,"events":[)", turn.events, append_event);
  line += '}';
}

}  // namespace

base::Json to_json(const Team& team) {
  base::Json json;
  for (const Entrant& one : team) json.push_back({{"name", one.name}, {"spec", one.spec}});
  return json;
}

base::Json to_json(const GameOptions& options) {
  base::Json json{{"strict", options.rules.strict},
                  {"max_rounds", options.rules.max_rounds},
                  {"time_per_move_ms", in_milliseconds(options.time_per_move)},
                  {"startup_ms", in_milliseconds(options.startup)},
                  {"margin_ms", in_milliseconds(options.margin)},
                  {"seed_players", options.seed_players},
                  {"confine", options.confine}};
  if (options.rules.edition != Edition::First) json["edition"] = options.rules.edition;
  return json;
}

base::Json to_json(const Result& result) {
  base::Json json{
      {"rescuer", nullptr}, {"rounds", result.rounds}, {"interrupted", result.interrupted}};
  if (result.rescuer) json["rescuer"] = *result.rescuer + 1;
  for (const Standing& own : result.standings) {
    json["standings"].push_back({{"fate", name_of(own.fate)},
                                 {"reason", own.reason},
                                 {"moves", own.moves},
                                 {"mistakes", own.mistakes},
                                 {"treasure", own.treasure}});
  }
  return json;
}

std::string to_line(const Replay& replay) {
  base::Json json{
      {"game", kGameName}, {"version", replay.options.rules.edition}, {"seed", replay.seed}};
  json["players"] = to_json(replay.players);
  json["options"] = to_json(replay.options);
  json["result"] = to_json(replay.result);
  if (replay.given_turns > 0) json["given_turns"] = replay.given_turns;
  std::string line = base::to_line(json);
  line.back() = ',';
  line.reserve(line.size() + 200 * replay.castle.rooms.size() + 80 * replay.turns.size());
  append_members(line, replay.castle);
  base::append_list(line, R"(,"turns":[)", replay.turns, append_turn);
  line += '}';
  return line;
}

base::Json to_json(const Replay& replay) { return base::Json::parse(to_line(replay)); }

}  // namespace castle

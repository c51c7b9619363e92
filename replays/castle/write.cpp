#include <nlohmann/json.hpp>

#include "replays/castle/format.h"

namespace castle {
namespace {

double in_milliseconds(std::chrono::nanoseconds time) {
  return std::chrono::duration<double, std::milli>(time).count();
}

base::Json turn_json(const Turn& turn) {
  base::Json json;
  json["seat"] = turn.seat + 1;
  json["round"] = turn.round;
  json["said"] = base::bytes_to_text(turn.said);
  json["us"] = turn.time.count();
  if (turn.room >= 0) json["room"] = turn.room;
  if (turn.room == kOutside) json["room"] = "outside";
  if (!turn.fault.empty()) json["fault"] = turn.fault;
  if (turn.removal) json["removal"] = name_of(*turn.removal);
  if (!turn.errors.empty()) json["stderr"] = turn.errors;
  for (const Event& event : turn.events) {
    json["events"].push_back({{"kind", name_of(event.kind)},
                              {"room", event.room},
                              {"actor", event.actor + 1},
                              {"target", event.target + 1},
                              {"damage", event.damage}});
  }
  return json;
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

base::Json to_json(const Replay& replay) {
  base::Json json{
      {"game", kGameName}, {"version", replay.options.rules.edition}, {"seed", replay.seed}};
  json["players"] = to_json(replay.players);
  json["options"] = to_json(replay.options);
  json["result"] = to_json(replay.result);
  if (replay.given_turns > 0) json["given_turns"] = replay.given_turns;
  json.update(to_json(replay.castle));
  base::Json& turns = json["turns"] = base::Json::array();
  for (const Turn& turn : replay.turns) turns.push_back(turn_json(turn));
  return json;
}

}  // namespace castle

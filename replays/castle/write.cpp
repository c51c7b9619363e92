#include <nlohmann/json.hpp>

#include "base/json_writer.h"
#include "replays/castle/format.h"

namespace castle {
namespace {

double in_milliseconds(std::chrono::nanoseconds time) {
  return std::chrono::duration<double, std::milli>(time).count();
}

void write_event(base::JsonWriter& out, const Event& event) {
  out.open_object().member("kind", name_view(event.kind)).member("room", event.room);
  out.member("actor", event.actor + 1).member("target", event.target + 1);
  out.member("damage", event.damage).close_object();
}

void write_turn(base::JsonWriter& out, const Turn& turn) {
  out.open_object().member("seat", turn.seat + 1).member("round", turn.round);
  out.member("said", base::bytes_to_text(turn.said)).member("us", turn.time.count());
  if (turn.room >= 0) out.member("room", turn.room);
  if (turn.room == kOutside) out.member("room", "outside");
  if (!turn.fault.empty()) out.member("fault", turn.fault);
  if (turn.removal) out.member("removal", name_view(*turn.removal));
  if (!turn.errors.empty()) out.member("stderr", turn.errors);
  if (!turn.events.empty()) {
    out.key("events").open_list();
    for (const Event& event : turn.events) write_event(out, event);
    out.close_list();
  }
  out.close_object();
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
  base::JsonWriter out(1000 + 200 * replay.castle.rooms.size() + 90 * replay.turns.size());
  out.open_object().member("game", kGameName);
  if (replay.given_turns > 0) out.member("given_turns", replay.given_turns);
  out.key("options").tree(to_json(replay.options)).key("players").tree(to_json(replay.players));
  out.key("result").tree(to_json(replay.result)).member("seed", replay.seed);
  out.member("version", static_cast<int>(replay.options.rules.edition));
  write_members(out, replay.castle);
  out.key("turns").open_list();
  for (const Turn& turn : replay.turns) write_turn(out, turn);
  return std::move(out.close_list().close_object()).text();
}

base::Json to_json(const Replay& replay) { return base::Json::parse(to_line(replay)); }

}  // namespace castle

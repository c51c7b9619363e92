#include <climits>
#include <nlohmann/json.hpp>
#include <unordered_map>

#include "replays/castle/format.h"
#include "replays/castle/playback.h"
#include "replays/record.h"
#include "sim/castle/decode.h"

namespace castle {
namespace {

int read_count(const base::Field& field, int least = 0, int most = INT_MAX) {
  return static_cast<int>(field.integer(least, most));
}

std::chrono::nanoseconds read_milliseconds(const base::Field& field) {
  return std::chrono::round<std::chrono::nanoseconds>(
      std::chrono::duration<double, std::milli>(field.number(0, 1e12)));
}

// Nothing unless the bytes are exactly one message that the schema allows.
std::optional<Action> meaning_of(const std::string& said) {
  XmlReader reader(kMaxActionBytes);
  reader.feed(said);
  try {
    const std::optional<Element> message = reader.next();
    if (message && collapse_space(reader.pending()).empty()) return to_action(*message);
  } catch (const BadMessage&) {
    return std::nullopt;
  }
  return std::nullopt;
}

// Nearly all of a game's messages are the same few.
class Meanings {
 public:
  const std::optional<Action>& of(const std::string& said) {
    constexpr std::size_t kMostKept = 256;
    if (const auto known = known_.find(said); known != known_.end()) return known->second;
    if (known_.size() == kMostKept) known_.clear();
    return known_[said] = meaning_of(said);
  }

 private:
  std::unordered_map<std::string, std::optional<Action>> known_;
};

Event read_event(const base::Field& field) {
  return {read_name<Event::Kind>(field["kind"]), read_count(field["room"]),
          read_count(field["actor"], 1) - 1, read_count(field["target"], 1) - 1,
          read_count(field["damage"])};
}

Turn read_turn(const base::Field& field, Meanings& meanings) {
  Turn turn{read_count(field["seat"], 1, kMaxPlayers) - 1, read_count(field["round"], 1),
            base::text_to_bytes(field["said"].view())};
  turn.time = std::chrono::microseconds(field["us"].integer(0, INT64_MAX / 1000));
  if (const auto room = field.find("room")) {
    turn.room = room->is_text() && room->view() == "outside" ? kOutside : read_count(*room);
  }
  if (const auto fault = field.find("fault")) turn.fault = fault->text();
  if (const auto errors = field.find("stderr")) turn.errors = errors->text();
  if (const auto events = field.find("events")) {
    for (const base::Field& event : events->items()) turn.events.push_back(read_event(event));
  }
  if (const auto removal = field.find("removal")) {
    turn.removal = read_name<Fate>(*removal);
    if (turn.removal < Fate::Timeout && turn.removal != Fate::RoundLimit) {
      removal->fail("is not timeout, crash, flood or round-limit");
    }
  } else {
    turn.action = meanings.of(turn.said);
  }
  return turn;
}

Result read_result(const base::Field& field, int players) {
  Result result{std::nullopt, read_count(field["rounds"], 1), field["interrupted"].boolean(), {}};
  if (const auto seat = field.find("rescuer")) result.rescuer = read_count(*seat, 1, players) - 1;
  for (const base::Field& own : field["standings"].items(players, players)) {
    result.standings.push_back({.fate = read_name<Fate>(own["fate"]),
                                .reason = own["reason"].text(),
                                .moves = read_count(own["moves"]),
                                .treasure = own["treasure"].integer(INT64_MIN, INT64_MAX),
                                .mistakes = read_count(own["mistakes"])});
  }
  return result;
}

}  // namespace

Team read_team(const base::Field& field) {
  Team team;
  for (const base::Field& one : field.items(1, kMaxPlayers)) {
    team.push_back({one["name"].text(), one["spec"].text()});
  }
  return team;
}

GameOptions read_options(const base::Field& field) {
  const std::optional<base::Field> edition = field.find("edition");
  return {.rules = {field["strict"].boolean(), read_count(field["max_rounds"], 0, kMostRounds),
                    edition ? static_cast<Edition>(read_count(*edition, 1, kReplayVersion))
                            : Edition::First},
          .time_per_move = read_milliseconds(field["time_per_move_ms"]),
          .startup = read_milliseconds(field["startup_ms"]),
          .margin = read_milliseconds(field["margin_ms"]),
          .seed_players = field["seed_players"].boolean(),
          .confine = field["confine"].boolean()};
}

Replay read_replay(const base::Document& document) {
  replays::require_format(document, kGameName, kReplayVersion);
  const base::Field root = document.root();
  if (!root.find("turns") && !root.find("players"))
    root.fail("is a castle, not a replay: play it with --castle");
  Replay replay{read_castle(root), read_team(root["players"]), read_options(root["options"]),
                root["seed"].seed()};
  if (read_count(root["version"]) != static_cast<int>(replay.options.rules.edition)) {
    root["version"].fail("is not the edition of the rules that its options give");
  }
  Meanings meanings;
  replay.turns.reserve(std::min(root["turns"].size(), base::kMostItems));
  root["turns"].for_each(
      [&](const base::Field& turn) { replay.turns.push_back(read_turn(turn, meanings)); });
  if (const auto given = root.find("given_turns")) {
    replay.given_turns = read_count(*given, 0, static_cast<int>(replay.turns.size()));
  }
  replay.result = read_result(root["result"], static_cast<int>(replay.players.size()));
  if (const std::optional<std::string> discrepancy = first_discrepancy(replay)) {
    throw base::FormatError(document.source() + ": " + *discrepancy);
  }
  // A verified fault is no action, whatever its bytes mean.
  for (Turn& turn : replay.turns) {
    if (!turn.fault.empty()) turn.action.reset();
  }
  return replay;
}

}  // namespace castle

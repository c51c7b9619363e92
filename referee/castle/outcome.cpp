#include "referee/castle/outcome.h"

#include <fmt/format.h>
#include <algorithm>
#include <nlohmann/json.hpp>
#include <tuple>

#include "base/digest.h"
#include "referee/arena/run.h"

namespace castle {
namespace {

// What the players did and where it took them, however they spelled it and however long they took.
std::string digest_of(const Replay& replay) {
  std::uint64_t digest = 0;
  for (const Turn& turn : replay.turns) {
    digest = base::digest(fmt::format("{} {} {} {}", digest, turn.seat, turn.room,
                                      turn.action ? name_of(turn.action->verb) : ""));
  }
  for (const Standing& own : replay.result.standings) {
    digest = base::digest(fmt::format("{} {} {}", digest, name_of(own.fate), own.treasure));
  }
  return base::digest_text(digest);
}

}  // namespace

bool Outcome::has_removal() const { return std::any_of(fates.begin(), fates.end(), is_removal); }

bool Outcome::is_better_than(const Outcome& other) const {
  const auto merit = [](const Outcome& one) {
    return std::tuple(one.rescued, one.rescued ? -one.rounds : 0, one.treasure);
  };
  return merit(*this) > merit(other);
}

Outcome outcome_of(const Replay& replay) {
  Outcome outcome{replay.result.rescuer.has_value(),
                  replay.result.rounds,
                  static_cast<int>(replay.castle.rooms.size()),
                  0,
                  {},
                  digest_of(replay)};
  for (const Standing& own : replay.result.standings) {
    outcome.treasure += own.treasure;
    outcome.fates.push_back(own.fate);
  }
  return outcome;
}

nlohmann::json to_json(const Outcome& outcome) {
  nlohmann::json json{{"rescued", outcome.rescued},
                      {"rounds", outcome.rounds},
                      {"rooms", outcome.rooms},
                      {"treasure", outcome.treasure},
                      {"digest", outcome.digest}};
  for (const Fate fate : outcome.fates) json["fates"].push_back(name_of(fate));
  return json;
}

Outcome read_outcome(const nlohmann::json& summary) {
  Outcome outcome{summary.at("rescued"),
                  summary.at("rounds"),
                  summary.at("rooms"),
                  summary.at("treasure"),
                  {},
                  summary.value("digest", "")};
  if (outcome.rounds < 1 || outcome.rounds > kMostRounds)
    throw arena::DamagedEntry("impossible rounds");
  for (const nlohmann::json& name : summary.at("fates")) {
    const std::optional<Fate> fate = named<Fate>(name.get<std::string>());
    if (!fate) throw arena::DamagedEntry("an unknown fate");
    outcome.fates.push_back(*fate);
  }
  return outcome;
}

}  // namespace castle

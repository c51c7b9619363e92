#include "referee/castle/game_summary.h"

#include <fmt/compile.h>
#include <fmt/format.h>
#include <algorithm>
#include <array>
#include <climits>
#include <nlohmann/json.hpp>
#include <tuple>

#include "base/digest.h"
#include "replays/castle/castle_file.h"

namespace castle {
namespace {

// What the players did and where it took them, however they spelled it and however long they took.
std::string digest_of(const Replay& replay) {
  std::uint64_t digest = 0;
  for (const Turn& turn : replay.turns) {
    std::array<char, 64> text;
    const char* const end =
        fmt::format_to(text.data(), FMT_COMPILE("{} {} {} {}"), digest, turn.seat, turn.room,
                       turn.action ? name_view(turn.action->verb) : "");
    digest = base::digest({text.data(), end});
  }
  for (const Standing& own : replay.result.standings) {
    digest = base::digest(fmt::format("{} {} {}", digest, name_of(own.fate), own.treasure));
  }
  return base::digest_text(digest);
}

}  // namespace

bool GameSummary::has_removal() const {
  return std::any_of(fates.begin(), fates.end(), is_removal);
}

bool GameSummary::is_better_than(const GameSummary& other) const {
  const auto merit = [](const GameSummary& one) {
    return std::tuple(one.rescued, one.rescued ? -one.rounds : 0, one.treasure);
  };
  return merit(*this) > merit(other);
}

std::optional<double> GameSummary::share_against(const GameSummary& other) const {
  if (!rescued && !other.rescued) return std::nullopt;
  const auto speed = [](const GameSummary& one) { return one.rescued ? 1.0 / one.rounds : 0; };
  return speed(*this) / (speed(*this) + speed(other));
}

GameSummary summary_of(const Replay& replay) {
  GameSummary summary{replay.result.rescuer.has_value(),
                      replay.result.rounds,
                      static_cast<int>(replay.castle.rooms.size()),
                      0,
                      {},
                      digest_of(replay)};
  for (const Standing& own : replay.result.standings) {
    summary.treasure += own.treasure;
    summary.fates.push_back(own.fate);
  }
  return summary;
}

arena::Played played_of(const Replay& replay) {
  const GameSummary summary = summary_of(replay);
  return {.replay = {},
          .summary = base::to_line(to_json(summary)),
          .forfeit = summary.has_removal(),
          .interrupted = replay.result.interrupted,
          .crashed = std::count(summary.fates.begin(), summary.fates.end(), Fate::Crash) > 0};
}

nlohmann::json to_json(const GameSummary& summary) {
  nlohmann::json json{{"rescued", summary.rescued},
                      {"rounds", summary.rounds},
                      {"rooms", summary.rooms},
                      {"treasure", summary.treasure},
                      {"digest", summary.digest}};
  for (const Fate fate : summary.fates) json["fates"].push_back(name_of(fate));
  return json;
}

GameSummary read_summary(const base::Field& field) {
  GameSummary summary{field["rescued"].boolean(),
                      static_cast<int>(field["rounds"].integer(1, kMostRounds)),
                      static_cast<int>(field["rooms"].integer(0, INT_MAX)),
                      field["treasure"].integer(INT64_MIN, INT64_MAX),
                      {}};
  for (const base::Field& fate : field["fates"].items()) {
    summary.fates.push_back(read_name<Fate>(fate));
  }
  if (const auto digest = field.find("digest")) summary.digest = digest->text();
  return summary;
}

}  // namespace castle

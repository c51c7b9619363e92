#include "referee/castle/run_tally.h"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "base/digest.h"
#include "referee/arena/standings_report.h"

namespace castle {
namespace {

// In games. Teams that rescue the frog only now and then can still be told apart.
constexpr int kPatience = 100;

// A mean, and under `key`_low and `key`_high its interval. Null where there are too few games.
void put_estimate(nlohmann::json& json, const std::string& key, const arena::Estimate& estimate) {
  const auto or_null = [](std::optional<double> value) {
    return value ? nlohmann::json(*value) : nlohmann::json();
  };
  json[key] = or_null(estimate.value);
  json[key + "_low"] = or_null(estimate.low);
  json[key + "_high"] = or_null(estimate.high);
}

// A castle file may give a treasure a value below zero.
arena::Range treasure_in(const Castle& castle) {
  arena::Range range{0, 0};
  for (const Room& room : castle.rooms) {
    for (const Item& item : room.items) {
      if (item.kind != ItemKind::Treasure) continue;
      (item.value < 0 ? range.least : range.most) += item.value;
    }
  }
  return range;
}

Possible possible_for(const Team& team, const Settings& settings) {
  const Blueprint& blueprint = settings.blueprint;
  const std::optional<Castle>& castle = settings.castle;
  const GameOptions& options = settings.options;
  const auto rooms = static_cast<int>(castle           ? std::ssize(castle->rooms)
                                      : blueprint.size ? blueprint.size->rooms()
                                                       : blueprint.max_rooms);
  const int rounds = options.rules.max_rounds > 0
                         ? options.rules.max_rounds
                         : default_max_rounds(rooms, static_cast<int>(team.size()));
  return {.rounds = {1, static_cast<double>(rounds)},
          .rooms = {1, static_cast<double>(rooms)},
          .treasure = castle ? treasure_in(*castle) : arena::Range{.least = 0}};
}

}  // namespace

void TeamScore::add(const GameSummary& summary, bool is_new) {
  rescues.add(summary.rescued ? 1 : 0, is_new);
  if (summary.rescued) rounds.add(summary.rounds, is_new);
  rooms.add(summary.rooms, is_new);
  treasure.add(summary.treasure, is_new);
  for (const Fate fate : summary.fates) ++fates[fate];
}

nlohmann::json TeamScore::json() const {
  nlohmann::json json{{"team", label},
                      {"games", games()},
                      {"identical_games", repeats},
                      {"evidence_games", rescues.count_of_new()},
                      {"rescued", rounds.count()}};
  put_estimate(json, "rescue_rate", rescues.proportion());
  put_estimate(json, "mean_rounds", mean_rounds());
  put_estimate(json, "mean_rooms", rooms.mean(possible.rooms));
  put_estimate(json, "mean_treasure", treasure.mean(possible.treasure));
  json["fates"] = nlohmann::json::object();
  for (const auto& [fate, count] : fates) json["fates"][name_of(fate)] = count;
  return json;
}

void Comparison::add(const GameSummary& first, const GameSummary& second, bool is_new) {
  if (first.rescued && second.rescued) difference.add(first.rounds - second.rounds, is_new);
  shares.add(first.share_against(second), is_new);
  ++(first.is_better_than(second) ? better : second.is_better_than(first) ? worse : level);
}

nlohmann::json Comparison::json() const {
  nlohmann::json json{
      {"better", better}, {"worse", worse}, {"level", level}, {"both_rescued", difference.count()}};
  put_estimate(json, "rounds_difference", mean_difference());
  json.update(arena::rating_json(rating_of(shares.evidence())));
  return json;
}

RunTally::RunTally(const Settings& settings, bool is_shard)
    : can_repeat_(settings.castle.has_value()),
      is_ranked_(settings.each_alone),
      rota_(settings.rota()),
      course_(is_shard ? std::nullopt : settings.sprt, kPatience),
      novelty_(settings.teams.size()) {
  for (const Team& team : settings.teams) {
    teams_.push_back({team, possible_for(team, settings)});
    if (is_ranked_) teams_.back().label = name_of_copies(team);
  }
  if (teams_.size() == 2 && teams_[0].label == teams_[1].label) {
    teams_[0].label += " (1)";
    teams_[1].label += " (2)";
  }
  comparison_.possible = {1 - teams_.back().possible.rounds.most,
                          teams_.front().possible.rounds.most - 1};
}

std::vector<const TeamScore*> RunTally::in_order() const {
  std::vector<const TeamScore*> order;
  order.reserve(teams_.size());
  for (const TeamScore& team : teams_) order.push_back(&team);
  if (!is_ranked_) return order;
  std::ranges::stable_sort(order, {}, [](const TeamScore* team) {
    return std::pair(-team->rescues.proportion().value.value_or(-1),
                     team->mean_rounds().value.value_or(0));
  });
  return order;
}

void RunTally::add(const Game& game) {
  const int team = team_of(game.number);
  const bool first_time =
      !can_repeat_ || seen_.insert(base::digest(std::to_string(team) + " " + game.summary.digest));
  const bool is_new = novelty_[team].counts_as_new(first_time, game.summary.has_removal());
  teams_[team].add(game.summary, is_new);
  teams_[team].repeats += first_time ? 0 : 1;
  if (is_duel() && team == 1 && previous_.number == game.number - 1) {
    comparison_.add(previous_.summary, game.summary, previous_was_new_ || is_new);
    course_.follow(comparison_.shares.counts(), comparison_.shares.evidence());
  }
  previous_ = game;
  previous_was_new_ = is_new;
}

}  // namespace castle

#include "referee/castle/scoreboard.h"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "referee/castle/expedition.h"
#include "replays/castle/verdict_text.h"
#include "replays/text.h"

namespace castle {
namespace {

// A mean, and under `key`_low and `key`_high its interval. Null where there are too few games.
void put_estimate(nlohmann::json& json, const std::string& key, const arena::Estimate& estimate) {
  const auto or_null = [](std::optional<double> value) {
    return value ? nlohmann::json(*value) : nlohmann::json();
  };
  json[key] = or_null(estimate.value);
  json[key + "_low"] = or_null(estimate.low);
  json[key + "_high"] = or_null(estimate.high);
}

std::string estimate_text(const arena::Estimate& estimate, double scale = 1,
                          std::string_view unit = "") {
  if (!estimate.value) return "-";
  std::string text = fmt::format("{:.1f}{}", *estimate.value * scale, unit);
  if (!estimate.low || !estimate.high) return text;
  return fmt::format("{} ({:.1f} to {:.1f})", text, *estimate.low * scale, *estimate.high * scale);
}

}  // namespace

void TeamScore::add(const Outcome& outcome) {
  ++games;
  if (outcome.rescued) rounds.add(outcome.rounds);
  rooms.add(outcome.rooms);
  treasure.add(outcome.treasure);
  for (const Fate fate : outcome.fates) ++fates[fate];
}

nlohmann::json TeamScore::json() const {
  nlohmann::json json{{"team", team_label(players)}, {"games", games}, {"rescued", rounds.count()}};
  put_estimate(json, "rescue_rate", arena::proportion(rounds.count(), games));
  put_estimate(json, "mean_rounds", rounds.mean());
  put_estimate(json, "mean_rooms", rooms.mean());
  put_estimate(json, "mean_treasure", treasure.mean());
  json["fates"] = nlohmann::json::object();
  for (const auto& [fate, count] : fates) json["fates"][name_of(fate)] = count;
  return json;
}

Scoreboard::Scoreboard(const arena::Run& run) : run_(run) {
  for (const Team& team : Expedition::of(run.plan()).teams) teams_.push_back({team});
}

void Scoreboard::count(const arena::Entry& entry) {
  const Outcome outcome = read_outcome(*entry.summary);
  const std::size_t team = (entry.game - 1) % teams_.size();
  teams_[team].add(outcome);
  if (outcome.has_removal()) {
    ++games_with_removals_;
    first_removals_.insert(entry.game);
    if (first_removals_.size() > kListedRemovals) first_removals_.erase(--first_removals_.end());
  }
  if (teams_.size() == 1) return;
  const auto [other, is_first] = unpaired_.try_emplace((entry.game - 1) / 2, outcome);
  if (is_first) return;
  compare(team == 0 ? outcome : other->second, team == 0 ? other->second : outcome);
  unpaired_.erase(other);
}

void Scoreboard::compare(const Outcome& first, const Outcome& second) {
  if (first.rescued && second.rescued) difference_.add(first.rounds - second.rounds);
  ++(first.is_better_than(second) ? better_ : second.is_better_than(first) ? worse_ : level_);
}

std::string Scoreboard::status() const {
  const TeamScore& team = teams_.front();
  return fmt::format("{} of {} rescued, in {:.1f} rounds", team.rounds.count(), team.games,
                     team.rounds.mean().value.value_or(0));
}

arena::Table Scoreboard::table() const {
  arena::Table rows{{"Team", "Rescued", "Rate (95%)", "Rounds (95%)"}};
  for (const TeamScore& team : teams_) {
    rows.push_back({team_label(team.players), fmt::format("{}/{}", team.rounds.count(), team.games),
                    estimate_text(arena::proportion(team.rounds.count(), team.games), 100, "%"),
                    estimate_text(team.rounds.mean())});
  }
  return rows;
}

std::vector<std::string> Scoreboard::comparison() const {
  if (teams_.size() == 1) return {};
  std::vector<std::string> lines{
      fmt::format("The first team did better in {} castles, worse in {} and the same in {}.",
                  better_, worse_, level_)};
  const arena::Estimate gap = difference_.mean();
  if (!gap.low || !gap.high) return lines;
  lines.push_back(fmt::format("Its rounds minus the second's, in the {} that both won: {}.",
                              difference_.count(), estimate_text(gap)));
  lines.emplace_back(*gap.high < 0  ? "The first team is measurably quicker."
                     : *gap.low > 0 ? "The second team is measurably quicker."
                                    : "Neither is measurably quicker.");
  return lines;
}

void Scoreboard::write_text(std::ostream& out) const {
  arena::write_aligned(out, table(), "lr");
  if (teams_.size() > 1) out << '\n';
  for (const std::string& line : comparison()) out << line << '\n';
  for (const TeamScore& team : teams_) {
    std::vector<std::string> ends;
    for (const auto& [fate, count] : team.fates) {
      if (fate != Fate::Rescued) ends.push_back(fmt::format("{} {}", name_of(fate), count));
    }
    if (ends.empty()) continue;
    out << fmt::format("\nOther ends of players in {}: {}\n",
                       replays::printable(team_label(team.players)), fmt::join(ends, ", "));
  }
  if (games_with_removals_ == 0) return;
  out << "\nGames in which a player was removed: " << games_with_removals_ << '\n';
  for (const arena::GameNumber game : first_removals_) {
    out << "  " << replays::printable(run_.game_path("forfeits", game).string()) << '\n';
  }
  if (games_with_removals_ > std::ssize(first_removals_)) out << "  and more beside them\n";
}

// The keys at the top are the first team's.
void Scoreboard::write_json(nlohmann::json& report) const {
  report.update(teams_.front().json());
  report["planned_games"] = run_.plan().size() / std::ssize(teams_);
  report["games_with_removals"] = games_with_removals_;
  for (const TeamScore& team : teams_) report["teams"].push_back(team.json());
  if (teams_.size() == 1) return;
  nlohmann::json& versus = report["comparison"];
  versus = {{"better", better_},
            {"worse", worse_},
            {"level", level_},
            {"both_rescued", difference_.count()}};
  put_estimate(versus, "rounds_difference", difference_.mean());
}

void Scoreboard::write_csv(std::ostream& out) const {
  const std::vector<std::string> keys{"team",        "games",           "rescued",
                                      "rescue_rate", "rescue_rate_low", "rescue_rate_high",
                                      "mean_rounds", "mean_rounds_low", "mean_rounds_high",
                                      "mean_rooms",  "mean_treasure"};
  arena::Table rows{keys};
  for (const TeamScore& team : teams_) {
    const nlohmann::json json = team.json();
    std::vector<std::string>& row = rows.emplace_back();
    for (const std::string& key : keys) {
      const nlohmann::json& cell = json[key];
      row.push_back(cell.is_string() ? cell.get<std::string>() : cell.is_null() ? "" : cell.dump());
    }
  }
  arena::write_csv(out, rows);
}

}  // namespace castle

#include "referee/castle/scoreboard.h"

#include <fmt/ranges.h>

#include <nlohmann/json.hpp>

#include "base/text.h"
#include "referee/arena/course_report.h"
#include "replays/castle/format.h"
#include "replays/castle/verdict_text.h"

namespace castle {
namespace {

std::string estimate_text(const arena::Estimate& estimate, double scale = 1,
                          std::string_view unit = "") {
  if (!estimate.value) return "-";
  std::string text = fmt::format("{:.1f}{}", *estimate.value * scale, unit);
  if (!estimate.low || !estimate.high) return text;
  return fmt::format("{} ({:.1f} to {:.1f})", text, *estimate.low * scale, *estimate.high * scale);
}

}  // namespace

arena::Table table_of(const RunTally& tally) {
  arena::Table rows{{"Team", "Rescued", "Rate (95%)", "Rounds (95%)"}};
  for (const TeamScore& team : tally.teams()) {
    rows.push_back(
        {team_label(team.players), fmt::format("{}/{}", team.rounds.count(), team.games()),
         estimate_text(team.rescues.proportion(), 100, "%"), estimate_text(team.mean_rounds())});
  }
  return rows;
}

std::vector<std::string> comparison_of(const RunTally& tally) {
  if (tally.teams().size() == 1) return {};
  const Comparison& versus = tally.comparison();
  std::vector<std::string> lines{
      fmt::format("The first team did better in {} castles, worse in {} and the same in {}.",
                  versus.better, versus.worse, versus.level)};
  const arena::Estimate gap = versus.mean_difference();
  if (!gap.low || !gap.high) return lines;
  lines.push_back(fmt::format("Its rounds minus the second's, in the {} that both won: {}.",
                              versus.difference.count(), estimate_text(gap)));
  // A test stops when it likes the look of the games, which would flatter this verdict.
  if (tally.course().sprt()) return lines;
  lines.emplace_back(*gap.high < 0  ? "The first team is measurably quicker."
                     : *gap.low > 0 ? "The second team is measurably quicker."
                                    : "Neither is measurably quicker.");
  return lines;
}

std::vector<std::string> repeat_notes(const RunTally& tally) {
  std::vector<std::string> notes;
  for (const TeamScore& team : tally.teams()) {
    if (team.rescues.count_of_new() == team.games()) continue;
    notes.push_back(fmt::format(
        "{} of the {} games of {} are identical to an earlier one: its intervals rest on {}.",
        team.repeats, team.games(), team_label(team.players), team.rescues.count_of_new()));
  }
  return notes;
}

Scoreboard::Scoreboard(const arena::Run& run) : Scoreboard(run, Settings::of(run.plan())) {}

Scoreboard::Scoreboard(const arena::Run& run, const Settings& settings)
    : run_(run),
      has_test_(settings.sprt.has_value()),
      tally_(run.plan(), RunTally(settings, run.plan().shard.count > 1)) {}

void Scoreboard::count(const arena::Entry& entry) {
  GameSummary summary = read_summary(*entry.summary);
  if (summary.digest.empty() && tally_.settled().can_repeat()) {
    summary.digest = summary_of(read_replay({entry.replay, "a game"})).digest;
  }
  const std::vector<TeamScore>& teams = tally_.settled().teams();
  const Team& team = teams[(entry.game - 1) % teams.size()].players;
  if (summary.fates.size() != team.size()) throw arena::DamagedEntry("not a fate for each player");
  for (std::size_t seat = 0; seat < team.size(); ++seat) {
    const Fate fate = summary.fates[seat];
    if (is_removal(fate)) removals_.add(team[seat].name, name_of(fate), entry.game);
  }
  ++games_;
  games_with_removals_ += summary.has_removal() ? 1 : 0;
  tally_.add(entry.game, {entry.game, std::move(summary)});
}

arena::Table Scoreboard::test_rows() const {
  if (!has_test_) return {};
  arena::Table rows = course().sprt() ? arena::sprt_rows(course(), "neither team rescues the frog")
                                      : arena::Table{arena::kSprtOfShard};
  rows.insert(rows.begin(), {"Elo", arena::elo_text(tally().comparison().shares.evidence())});
  return rows;
}

std::string Scoreboard::status() const {
  if (course().sprt()) {
    return fmt::format("Elo {:+.0f}  LLR {:+.2f}", rating_of(course().latest().evidence).elo,
                       course().llr());
  }
  const TeamScore& team = tally_.settled().teams().front();
  return fmt::format("{} of {} rescued, in {:.1f} rounds", team.rounds.count(), team.games(),
                     team.mean_rounds().value.value_or(0));
}

void Scoreboard::write_text(std::ostream& out) const {
  const RunTally whole = tally();
  removals_.write(out, run_);
  arena::write_aligned(out, table_of(whole), "lr");
  for (const std::vector<std::string>& paragraph : {comparison_of(whole), repeat_notes(whole)}) {
    if (!paragraph.empty()) out << '\n';
    for (const std::string& line : paragraph) out << base::printable(line) << '\n';
  }
  if (has_test_) arena::write_aligned(out << '\n', test_rows(), "l");
  for (const TeamScore& team : whole.teams()) {
    std::vector<std::string> ends;
    for (const auto& [fate, count] : team.fates) {
      if (fate != Fate::Rescued) ends.push_back(fmt::format("{} {}", name_of(fate), count));
    }
    if (ends.empty()) continue;
    out << fmt::format("\nOther ends of players in {}: {}\n",
                       base::printable(team_label(team.players)), fmt::join(ends, ", "));
  }
}

// The keys at the top are the first team's.
void Scoreboard::write_json(nlohmann::json& report) const {
  const RunTally whole = tally();
  report.update(whole.teams().front().json());
  report["planned_games"] = run_.plan().size() / std::ssize(whole.teams());
  report["games_with_removals"] = games_with_removals_;
  for (const TeamScore& team : whole.teams()) report["teams"].push_back(team.json());
  if (whole.teams().size() > 1) report["comparison"] = whole.comparison().json();
  if (course().sprt()) report["sprt"] = arena::sprt_json(course());
}

void Scoreboard::write_csv(std::ostream& out) const {
  const std::vector<std::string> keys{"team",        "games",           "rescued",
                                      "rescue_rate", "rescue_rate_low", "rescue_rate_high",
                                      "mean_rounds", "mean_rounds_low", "mean_rounds_high",
                                      "mean_rooms",  "mean_treasure"};
  arena::Table rows{keys};
  const RunTally whole = tally();
  for (const TeamScore& team : whole.teams()) {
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

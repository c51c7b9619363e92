#include "referee/castle/scoreboard.h"

#include <fmt/ranges.h>

#include <nlohmann/json.hpp>

#include "base/text.h"
#include "referee/arena/course_report.h"
#include "replays/castle/format.h"

namespace castle {
namespace {

using base::phrase;

base::Phrase estimate_text(const arena::Estimate& estimate, double scale = 1,
                           const std::string& unit = "") {
  if (!estimate.value) return "-";
  const auto figure = [scale](double value) { return fmt::format("{:.1f}", value * scale); };
  if (!estimate.low || !estimate.high) return figure(*estimate.value) + unit;
  return phrase("{0} ({1} to {2})", figure(*estimate.value) + unit, figure(*estimate.low),
                figure(*estimate.high));
}

}  // namespace

arena::PhraseTable table_of(const RunTally& tally) {
  arena::PhraseTable rows{
      {phrase("Team"), phrase("Rescued"), phrase("Rate (95%)"), phrase("Rounds (95%)")}};
  for (const TeamScore* team : tally.in_order()) {
    const std::string place = tally.is_ranked() ? fmt::format("{}. ", rows.size()) : "";
    rows.push_back({place + team->label, fmt::format("{}/{}", team->rounds.count(), team->games()),
                    estimate_text(team->rescues.proportion(), 100, "%"),
                    estimate_text(team->mean_rounds())});
  }
  return rows;
}

std::vector<base::Phrase> comparison_of(const RunTally& tally) {
  if (!tally.is_duel()) return {};
  const Comparison& versus = tally.comparison();
  std::vector<base::Phrase> lines{
      phrase("The first team did better in {0} of the castles, worse in {1} and the same in {2}.",
             versus.better, versus.worse, versus.level)};
  const arena::Estimate gap = versus.mean_difference();
  if (!gap.low || !gap.high) return lines;
  lines.push_back(phrase("Its rounds minus the second's, in the {0} that both won: {1}.",
                         versus.difference.count(), estimate_text(gap)));
  // A test stops when it likes the look of the games, which would flatter this verdict.
  if (tally.course().sprt()) return lines;
  lines.push_back(phrase(*gap.high < 0  ? "The first team is measurably quicker."
                         : *gap.low > 0 ? "The second team is measurably quicker."
                                        : "Neither is measurably quicker."));
  return lines;
}

std::vector<base::Phrase> repeat_notes(const RunTally& tally) {
  std::vector<base::Phrase> notes;
  for (const TeamScore& team : tally.teams()) {
    if (team.rescues.count_of_new() == team.games()) continue;
    notes.push_back(phrase(
        "{0} of the {1} games of {2} are identical to an earlier one: its intervals rest on {3}.",
        team.repeats, team.games(), team.label, team.rescues.count_of_new()));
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
  const Team& team = teams[team_of(entry.game)].players;
  if (summary.fates.size() != team.size()) throw arena::DamagedEntry("not a fate for each player");
  for (std::size_t seat = 0; seat < team.size(); ++seat) {
    const Fate fate = summary.fates[seat];
    if (is_removal(fate)) removals_.add(team[seat].name, name_of(fate), entry.game);
  }
  ++games_;
  games_with_removals_ += summary.has_removal() ? 1 : 0;
  tally_.add(entry.game, {entry.game, std::move(summary)});
}

arena::PhraseTable Scoreboard::test_rows() const {
  if (!has_test_) return {};
  arena::PhraseTable rows = arena::sprt_rows(course(), phrase("neither team rescues the frog"));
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
  arena::write_aligned(out, arena::in_english(table_of(whole)), "lr");
  for (const auto& paragraph : {comparison_of(whole), repeat_notes(whole)}) {
    if (!paragraph.empty()) out << '\n';
    for (const base::Phrase& line : paragraph) out << base::printable(line.english()) << '\n';
  }
  if (has_test_) arena::write_aligned(out << '\n', arena::in_english(test_rows()), "l");
  for (const TeamScore& team : whole.teams()) {
    std::vector<std::string> ends;
    for (const auto& [fate, count] : team.fates) {
      if (fate != Fate::Rescued) ends.push_back(fmt::format("{} {}", name_of(fate), count));
    }
    if (ends.empty()) continue;
    out << fmt::format("\nOther ends of players in {}: {}\n", base::printable(team.label),
                       fmt::join(ends, ", "));
  }
}

// The keys at the top are the first team's.
void Scoreboard::write_json(nlohmann::json& report) const {
  const RunTally whole = tally();
  report.update(whole.teams().front().json());
  report["planned_games"] = run_.plan().size() / std::ssize(whole.teams());
  report["games_with_removals"] = games_with_removals_;
  for (const TeamScore& team : whole.teams()) report["teams"].push_back(team.json());
  if (whole.is_duel()) report["comparison"] = whole.comparison().json();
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

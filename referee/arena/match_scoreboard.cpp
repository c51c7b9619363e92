#include "referee/arena/match_scoreboard.h"

#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

#include "base/text.h"
#include "referee/arena/course_report.h"
#include "referee/arena/standings_report.h"

namespace arena {
namespace {

using base::phrase;

std::string score_text(const Record& record) {
  return fmt::format("{} ({})", record_text(record), percent_text(record.score()));
}

// Each player's rating against the other.
std::array<Rating, 2> ratings_of(const Evidence& evidence) {
  const Rating first = rating_of(evidence);
  return {first, Rating{0 - first.elo, -first.high, -first.low}};
}

base::Phrase unplayed_match() {
  return phrase("both players keep failing at the start, so no game is played");
}

}  // namespace

MatchScoreboard::MatchScoreboard(Run run)
    : run_(std::move(run)),
      standings_(run_.plan()),
      course_(run_.plan().shard.count == 1 ? standings_.contest().sprt : std::nullopt) {
  if (standings_.players().size() != 2) throw std::invalid_argument("a match has two players");
  standings_.watch([this](const Sieve& sieve) { course_.follow(sieve); });
}

void MatchScoreboard::count(const Entry& entry) { standings_.count(entry); }

std::optional<GameNumber> MatchScoreboard::expected_games() const {
  return course_.expected_games(standings_.games());
}

std::string MatchScoreboard::status() const {
  const Evidence& evidence = standings_.sieve().settled().evidence(0);
  const auto [elo, low, high] = rating_of(evidence);
  std::string record = record_text(standings_.meetings().front());
  if (evidence.played.pairs() == 0) return record;
  if (!course_.sprt())
    return fmt::format("{}  Elo {:+.0f} ({:+.0f} to {:+.0f})", record, elo, low, high);
  return fmt::format("{}  Elo {:+.0f}  LLR {:+.2f}", record, elo, course_.llr());
}

base::Phrase MatchScoreboard::superiority() const {
  const double likelihood = superiority_of(standings_.sieve().whole().evidence(0));
  if (likelihood > 0.999) return phrase("over 99.9%");
  return likelihood < 0.001 ? phrase("under 0.1%") : percent_text(likelihood);
}

base::Phrase MatchScoreboard::verdict_text() const {
  return arena::verdict_text(course_, unplayed_match());
}

PhraseTable MatchScoreboard::findings() const {
  const PlayerTotals& first = standings_.players().front();
  const Record record = first.record();
  const Evidence evidence = standings_.sieve().whole().evidence(0);
  return {
      {phrase("Score"), phrase("{0}: wins {1}, draws {2}, losses {3}", percent_text(record.score()),
                               record.wins, record.draws, record.losses)},
      {phrase("Elo"), elo_text(evidence)},
      {phrase("Superiority"), phrase("{0} likely that {1} is the stronger (LOS)", superiority(),
                                     standings_.contest().names[0])},
      {phrase("Pairs"), phrase("{0} with 0, ½, 1, 1½, 2 points",
                               fmt::format("{}", fmt::join(evidence.played.counts, ", ")))},
      {phrase("By seat"), phrase("first {0}, second {1}", score_text(first.by_seat[0]),
                                 score_text(first.by_seat[1]))}};
}

PhraseTable MatchScoreboard::test_findings() const {
  return standings_.contest().sprt ? sprt_rows(course_, unplayed_match()) : PhraseTable();
}

void MatchScoreboard::write_text(std::ostream& out) const {
  const std::vector<std::string>& names = standings_.contest().names;
  write_forfeits(out, standings_, run_);
  out << base::printable(fmt::format("{} against {}: {} games, {} plies", names[0], names[1],
                                     standings_.games(), standings_.plies()))
      << '\n';
  if (standings_.games() == 0) return;
  Table table = in_english(findings());
  table.push_back({"Endings", endings_text(standings_)});
  for (const auto& row : in_english(test_findings())) table.push_back(row);
  write_aligned(out << '\n', table, "l");
  write_times_and_note(out, standings_, standings_.sieve().whole().counts());
}

void MatchScoreboard::write_json(nlohmann::json& report) const {
  const Sieve sieve = standings_.sieve().whole();
  const Evidence& evidence = sieve.evidence(0);
  report.update(record_json(standings_.meetings().front()));
  report.update(rating_json(rating_of(evidence)));
  report.update({{"los", superiority_of(evidence)}, {"pentanomial", evidence.played.counts}});
  add_standings(report, standings_, sieve.counts(), ratings_of(evidence), run_);
  if (course_.sprt()) report["sprt"] = sprt_json(course_);
}

void MatchScoreboard::write_csv(std::ostream& out) const {
  write_standings_csv(out, standings_, ratings_of(standings_.sieve().whole().evidence(0)));
}

nlohmann::json MatchScoreboard::trace() const { return trace_json(course_); }

}  // namespace arena

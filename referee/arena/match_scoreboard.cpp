#include "referee/arena/match_scoreboard.h"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "base/text.h"
#include "referee/arena/standings_report.h"
#include "referee/arena/table.h"

namespace arena {
namespace {

std::string score_text(const Record& record) {
  return fmt::format("{} ({})", record_text(record), percent_text(record.score()));
}

std::string elo_text(const Evidence& evidence) {
  const auto [elo, low, high] = rating_of(evidence);
  const Pentanomial& pairs = evidence.played;
  if (pairs.pairs() == 0) return "unknown until a pair is played";
  if (pairs.score() == 1) return fmt::format("{:+.1f} or more, with 95% confidence", low);
  if (pairs.score() == 0) return fmt::format("{:+.1f} or less, with 95% confidence", high);
  return fmt::format("{:+.1f}, with a 95% interval from {:+.1f} to {:+.1f}", elo, low, high);
}

std::string superiority_text(const Evidence& evidence) {
  const double likelihood = superiority_of(evidence);
  if (likelihood > 0.999) return "over 99.9%";
  return likelihood < 0.001 ? "under 0.1%" : percent_text(likelihood);
}

// Each player's rating against the other.
std::array<Rating, 2> ratings_of(const Evidence& evidence) {
  const Rating first = rating_of(evidence);
  return {first, Rating{0 - first.elo, -first.high, -first.low}};
}

std::string_view explanation_of(DeadEnd dead_end) {
  switch (dead_end) {
    case DeadEnd::Repeats:
      return "the players keep repeating their games; one of them must vary its play";
    case DeadEnd::Unplayed:
      return "both players keep failing at the start, so no game is played";
    default:
      return "the games give one verdict with their repeats, and another without";
  }
}

}  // namespace

MatchScoreboard::MatchScoreboard(Run run)
    : run_(std::move(run)),
      standings_(run_.plan()),
      sprt_(run_.plan().shard.count == 1 ? standings_.contest().sprt : std::nullopt),
      course_(sprt_) {
  if (standings_.players().size() != 2) throw std::invalid_argument("a match has two players");
  standings_.watch([this](const Sieve& sieve) { course_.follow(sieve); });
}

void MatchScoreboard::count(const Entry& entry) { standings_.count(entry); }

std::optional<bool> MatchScoreboard::passed() const {
  return sprt_ ? std::optional(course_.verdict() == SprtVerdict::Pass) : std::nullopt;
}

// The ratio drifts towards a bound at about a steady rate.
std::optional<GameNumber> MatchScoreboard::expected_games() const {
  if (!sprt_) return std::nullopt;
  if (decided()) return standings_.games();
  const double ratio = llr();
  const double share = ratio / (ratio > 0 ? sprt_->upper_bound() : sprt_->lower_bound());
  return static_cast<GameNumber>(static_cast<double>(standings_.games() + 2) /
                                 std::max(share, 0.02));
}

std::string MatchScoreboard::status() const {
  const Evidence& evidence = standings_.sieve().settled().evidence(0);
  const auto [elo, low, high] = rating_of(evidence);
  std::string record = record_text(standings_.meetings().front());
  if (evidence.played.pairs() == 0) return record;
  if (!sprt_) return fmt::format("{}  Elo {:+.0f} ({:+.0f} to {:+.0f})", record, elo, low, high);
  return fmt::format("{}  Elo {:+.0f}  LLR {:+.2f}", record, elo, llr());
}

std::string MatchScoreboard::verdict_text() const {
  if (const auto cause = course_.dead_end())
    return fmt::format("no answer: {}", explanation_of(*cause));
  switch (course_.verdict()) {
    case SprtVerdict::Pass:
      return fmt::format("passed: H1 ({:+} Elo) is accepted over H0 ({:+})", sprt_->elo1,
                         sprt_->elo0);
    case SprtVerdict::Fail:
      return fmt::format("failed: H0 ({:+} Elo) is accepted over H1 ({:+})", sprt_->elo0,
                         sprt_->elo1);
    case SprtVerdict::Between:
      return fmt::format("not passed: the difference lies between {:+} and {:+} Elo", sprt_->elo0,
                         sprt_->elo1);
    default:
      return fmt::format("undecided between H0 ({:+} Elo) and H1 ({:+})", sprt_->elo0, sprt_->elo1);
  }
}

std::string MatchScoreboard::sprt_text() const {
  return fmt::format("LLR {:+.2f} after {} games, with bounds {:+.2f} and {:+.2f}", llr(),
                     course_.latest().games, sprt_->lower_bound(), sprt_->upper_bound());
}

void MatchScoreboard::write_text(std::ostream& out) const {
  const std::vector<std::string>& names = standings_.contest().names;
  const PlayerTotals& first = standings_.players().front();
  const Record record = first.record();
  const Sieve sieve = standings_.sieve().whole();
  const Evidence& evidence = sieve.evidence(0);
  const auto& counts = evidence.played.counts;
  write_forfeits(out, standings_, run_);
  out << base::printable(fmt::format("{} against {}: {} games, {} plies", names[0], names[1],
                                     standings_.games(), standings_.plies()))
      << '\n';
  if (standings_.games() == 0) return;
  Table table{
      {},
      {"Score", fmt::format("{}: wins {}, draws {}, losses {}", percent_text(record.score()),
                            record.wins, record.draws, record.losses)},
      {"Elo", elo_text(evidence)},
      {"Superiority", fmt::format("{} likely that {} is the stronger (LOS)",
                                  superiority_text(evidence), names[0])},
      {"Pairs", fmt::format("{}, {}, {}, {}, {} with 0, ½, 1, 1½, 2 points", counts[0], counts[1],
                            counts[2], counts[3], counts[4])},
      {"By seat", fmt::format("first {}, second {}", score_text(first.by_seat[0]),
                              score_text(first.by_seat[1]))},
      {"Endings", endings_text(standings_)}};
  if (sprt_) {
    table.insert(table.end(), {{"SPRT", verdict_text()}, {"", sprt_text()}});
  } else if (standings_.contest().sprt) {
    table.push_back({"SPRT", "waits for `referee merge`: one shard decides nothing"});
  }
  write_aligned(out, table, "l");
  write_times_and_note(out, standings_, sieve.counts());
}

void MatchScoreboard::write_json(nlohmann::json& report) const {
  const Sieve sieve = standings_.sieve().whole();
  const Evidence& evidence = sieve.evidence(0);
  report.update(record_json(standings_.meetings().front()));
  report.update(rating_json(rating_of(evidence)));
  report.update({{"los", superiority_of(evidence)}, {"pentanomial", evidence.played.counts}});
  add_standings(report, standings_, sieve.counts(), ratings_of(evidence), run_);
  if (!sprt_) return;
  report["sprt"] = {{"verdict", name_of(course_.verdict())},
                    {"elo0", sprt_->elo0},
                    {"elo1", sprt_->elo1},
                    {"alpha", sprt_->alpha},
                    {"beta", sprt_->beta},
                    {"games", 2 * course_.latest().evidence.distinct.pairs()},
                    {"llr", llr()},
                    {"lower", sprt_->lower_bound()},
                    {"upper", sprt_->upper_bound()}};
  if (const auto cause = course_.dead_end()) report["sprt"]["reason"] = name_of(*cause);
}

void MatchScoreboard::write_csv(std::ostream& out) const {
  write_standings_csv(out, standings_, ratings_of(standings_.sieve().whole().evidence(0)));
}

nlohmann::json MatchScoreboard::trace() const {
  nlohmann::json points = nlohmann::json::array();
  for (const auto& [games, evidence] : course_.trace()) {
    nlohmann::json& point = points.emplace_back(rating_json(rating_of(evidence)));
    point["games"] = games;
    if (sprt_) point["llr"] = course_.llr(evidence);
  }
  return points;
}

}  // namespace arena

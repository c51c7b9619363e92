#include "referee/arena/match_scoreboard.h"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "referee/arena/standings_report.h"
#include "referee/arena/table.h"
#include "replays/text.h"

namespace arena {
namespace {

std::string score_text(const Record& record) {
  return fmt::format("{} ({})", record_text(record), percent_text(record.score()));
}

std::string elo_text(const Pentanomial& pairs) {
  const auto [elo, low, high] = elo_difference(pairs);
  if (pairs.pairs() == 0) return "unknown until a pair is finished";
  if (pairs.score() == 1) return fmt::format("{:+.1f} or more, with 95% confidence", low);
  if (pairs.score() == 0) return fmt::format("{:+.1f} or less, with 95% confidence", high);
  return fmt::format("{:+.1f}, with a 95% interval from {:+.1f} to {:+.1f}", elo, low, high);
}

std::string superiority_text(const Pentanomial& pairs) {
  const double likelihood = likelihood_of_superiority(pairs);
  if (likelihood > 0.999) return "over 99.9%";
  return likelihood < 0.001 ? "under 0.1%" : percent_text(likelihood);
}

// Each player's rating against the other.
std::array<Rating, 2> ratings_of(const Pentanomial& pairs) {
  const Rating first = elo_difference(pairs);
  return {first, Rating{0 - first.elo, -first.high, -first.low}};
}

}  // namespace

MatchScoreboard::MatchScoreboard(Run run)
    : run_(std::move(run)),
      standings_(Contest::of(run_.plan())),
      sprt_(run_.plan().shard.count == 1 ? standings_.contest().sprt : std::nullopt),
      sequence_(sprt_) {
  if (standings_.players().size() != 2) throw std::invalid_argument("a match has two players");
}

void MatchScoreboard::count(const Entry& entry) {
  const std::optional<FinishedPair> finished = standings_.count(entry);
  if (!finished) return;
  pairs_.add(finished->half_points);
  sequence_.add(finished->pair / run_.plan().shard.count, finished->half_points);
}

std::optional<bool> MatchScoreboard::passed() const {
  return sprt_ ? std::optional(verdict() == SprtVerdict::Pass) : std::nullopt;
}

// The ratio drifts towards a bound at about a steady rate.
std::optional<GameNumber> MatchScoreboard::expected_games() const {
  if (!sprt_) return std::nullopt;
  if (decided()) return standings_.games();
  const double llr = sprt_->llr(sequence_.prefix());
  const double share = llr / (llr > 0 ? sprt_->upper_bound() : sprt_->lower_bound());
  return static_cast<GameNumber>(static_cast<double>(standings_.games() + 2) /
                                 std::max(share, 0.02));
}

std::string MatchScoreboard::status() const {
  const auto [elo, low, high] = elo_difference(pairs_);
  std::string record = record_text(standings_.meetings().front());
  if (pairs_.pairs() == 0) return record;
  if (!sprt_) return fmt::format("{}  Elo {:+.0f} ({:+.0f} to {:+.0f})", record, elo, low, high);
  return fmt::format("{}  Elo {:+.0f}  LLR {:+.2f}", record, elo, sprt_->llr(sequence_.prefix()));
}

std::string MatchScoreboard::verdict_text() const {
  switch (verdict()) {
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
  return fmt::format("LLR {:+.2f} after {} games, with bounds {:+.2f} and {:+.2f}",
                     sprt_->llr(sequence_.prefix()), 2 * sequence_.prefix().pairs(),
                     sprt_->lower_bound(), sprt_->upper_bound());
}

void MatchScoreboard::write_text(std::ostream& out) const {
  const std::vector<std::string>& names = standings_.contest().names;
  const PlayerTotals& first = standings_.players().front();
  const Record record = first.record();
  const auto& counts = pairs_.counts;
  write_forfeits(out, standings_, run_);
  out << replays::printable(fmt::format("{} against {}: {} games, {} plies", names[0], names[1],
                                        standings_.games(), standings_.plies()))
      << '\n';
  if (standings_.games() == 0) return;
  Table table{
      {},
      {"Score", fmt::format("{}: wins {}, draws {}, losses {}", percent_text(record.score()),
                            record.wins, record.draws, record.losses)},
      {"Elo", elo_text(pairs_)},
      {"Superiority",
       fmt::format("{} likely that {} is the stronger (LOS)", superiority_text(pairs_), names[0])},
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
  write_times_and_repeats(out, standings_);
}

void MatchScoreboard::write_json(nlohmann::json& report) const {
  report.update(record_json(standings_.meetings().front()));
  report.update(rating_json(elo_difference(pairs_)));
  report.update({{"los", likelihood_of_superiority(pairs_)}, {"pentanomial", pairs_.counts}});
  add_standings(report, standings_, ratings_of(pairs_), run_);
  if (!sprt_) return;
  report["sprt"] = {{"verdict", name_of(verdict())},
                    {"elo0", sprt_->elo0},
                    {"elo1", sprt_->elo1},
                    {"alpha", sprt_->alpha},
                    {"beta", sprt_->beta},
                    {"games", 2 * sequence_.prefix().pairs()},
                    {"llr", sprt_->llr(sequence_.prefix())},
                    {"lower", sprt_->lower_bound()},
                    {"upper", sprt_->upper_bound()}};
}

void MatchScoreboard::write_csv(std::ostream& out) const {
  write_standings_csv(out, standings_, ratings_of(pairs_));
}

nlohmann::json MatchScoreboard::trace() const {
  nlohmann::json points = nlohmann::json::array();
  for (const Pentanomial& pairs : sequence_.trace()) {
    nlohmann::json& point = points.emplace_back(rating_json(elo_difference(pairs)));
    point["games"] = 2 * pairs.pairs();
    if (sprt_) point["llr"] = sprt_->llr(pairs);
  }
  return points;
}

}  // namespace arena

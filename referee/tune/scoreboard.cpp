#include "referee/tune/scoreboard.h"

#include <fmt/ranges.h>
#include <cmath>
#include <nlohmann/json.hpp>

#include "base/digest.h"
#include "base/text.h"
#include "referee/arena/course_report.h"
#include "referee/arena/standings_report.h"

namespace tune {
namespace {

using base::phrase;

constexpr arena::GameNumber kChartPoints = 200;

Values values_in(const base::Field& list) {
  Values values;
  for (const base::Field& value : list.items()) values.push_back(value.number(-HUGE_VAL, HUGE_VAL));
  return values;
}

}  // namespace

Scoreboard::Scoreboard(arena::Run run, ShareOfPair share_of)
    : run_(std::move(run)),
      tuning_(Tuning::of(run_.plan())),
      share_of_(share_of),
      tally_(run_.plan(), Tally(tuning_, share_of)) {
  for (const auto& [name, start, least, most, is_whole] : tuning_.parameters) {
    charts_.push_back({name, {{0, start}}, least, most});
  }
  tally_.watch([this](const Tally& tally) { extend_charts(tally); });
}

void Scoreboard::extend_charts(const Tally& tally) {
  const arena::GameNumber games = tally.latest();
  const arena::GameNumber step = 2 * (1 + tuning_.games / 2 / kChartPoints);
  if (games > tuning_.games || (games % step != 0 && games != tuning_.games)) return;
  const Values values = games == tuning_.games ? tuned() : tally.search().position();
  for (std::size_t i = 0; i < charts_.size(); ++i) charts_[i].points.push_back({games, values[i]});
}

void Scoreboard::count(const arena::Entry& entry) {
  std::ignore = share_of_(*entry.summary, *entry.summary);
  const std::uint64_t digest =
      base::digest(fmt::format("{} {}", entry.game % 2, (*entry.summary)["digest"].view()));
  if (entry.game > tuning_.games) {
    const std::vector<base::Field> sides = (*entry.summary)[kValuesKey].items(2, 2);
    const Values tried = values_in(sides[0]);
    const Values start = values_in(sides[1]);
    if (start != tuning_.start() || tried.size() != start.size() ||
        tried != confirmed_.value_or(tried)) {
      throw arena::DamagedEntry("other values than those to confirm");
    }
    confirmed_ = tried;
  }
  forfeits_ += entry.forfeit ? 1 : 0;
  if (entry.forfeit) first_forfeit_ = std::min(first_forfeit_, entry.game);
  tally_.add(entry.game, {entry.game, entry.summary, digest, entry.forfeit});
}

arena::GameNumber Scoreboard::playable() const {
  return is_tuned() ? run_.plan().games : tuning_.games;
}

Values Scoreboard::tuned() const {
  return confirmed_ ? *confirmed_ : tally_.settled().search().best();
}

std::string Scoreboard::values_text() const {
  return fmt::format("{}", fmt::join(variables_of(tuning_.parameters, tuned()), " "));
}

std::string Scoreboard::command() const {
  return host::filled(tuning_.player, variables_of(tuning_.parameters, tuned()));
}

std::string Scoreboard::status() const {
  if (lead().played.pairs() == 0) return values_text();
  const auto [elo, low, high] = rating_of(lead());
  return fmt::format("confirming: Elo {:+.0f} ({:+.0f} to {:+.0f})", elo, low, high);
}

// An interval that is read once, at the planned end, misleads no more often than it claims.
Scoreboard::Verdict Scoreboard::verdict() const {
  if (decided()) return Verdict::Unchanged;
  if (tally_.settled().latest() < run_.plan().games) return Verdict::Unfinished;
  const auto [elo, low, high] = rating_of(lead());
  return low > 0 ? Verdict::Better : high < 0 ? Verdict::Worse : Verdict::Unclear;
}

base::Phrase Scoreboard::verdict_text() const {
  const arena::GameCounts& counts = tally_.settled().confirmation().counts();
  switch (verdict()) {
    case Verdict::Unfinished:
      return phrase("The run is unfinished, so these values are not confirmed.");
    case Verdict::Unchanged:
      if (forfeits_ >= tuning_.games) {
        return phrase("No gain is shown. {0}",
                      phrase("The player fails with both sets of values."));
      }
      return phrase("The search found nothing better than the starting values.");
    case Verdict::Better:
      return phrase("The tuned values are better than the starting ones.");
    case Verdict::Worse:
      return phrase("The tuned values are worse: keep the starting ones.");
    default:
      return phrase(
          "No gain is shown. {0}",
          phrase(
              2 * counts.unplayed > counts.paired ? "The player fails with both sets of values."
              : 2 * counts.repeats > counts.paired
                  ? "The games keep repeating: the player must vary its play."
                  : "Any gain is too small for so few games, or the player ignores the numbers."));
  }
}

arena::PhraseTable Scoreboard::table() const {
  arena::PhraseTable rows{{phrase("Number"), phrase("Start"), phrase("Tuned"), phrase("Min"),
                           phrase("Max"), phrase("Kind")}};
  const Values values = tuned();
  for (const auto& [name, start, least, most, is_whole] : tuning_.parameters) {
    rows.push_back({name, value_text(start), value_text(values[rows.size() - 1]), value_text(least),
                    value_text(most), phrase(is_whole ? "whole" : "real")});
  }
  return rows;
}

void Scoreboard::write_text(std::ostream& out) const {
  const arena::GameCounts& fresh = tally_.settled().confirmation().counts();
  arena::write_aligned(out, arena::in_english(table()), "lrrrrl");
  arena::Table rows{{}, {"Values", values_text()}};
  if (command() != tuning_.player) rows.push_back({"Command", command()});
  if (fresh.paired > 0) {
    rows.push_back({"Elo", arena::elo_text(lead()).english()});
    rows.push_back(
        {"", fmt::format("against the starting values, in {} fresh games{}", fresh.paired,
                         fresh.evidence == fresh.paired
                             ? ""
                             : fmt::format(", of which {} are evidence", fresh.evidence))});
  }
  rows.push_back({"Verdict", verdict_text().english()});
  if (forfeits_ > 0) {
    rows.push_back({"Forfeits", fmt::format("{}, the first in {}", forfeits_,
                                            run_.game_path("forfeits", first_forfeit_).string())});
  }
  if (exists(plot_path())) rows.push_back({"Plot", plot_path().string()});
  arena::write_aligned(out, rows, "l");
}

void Scoreboard::write_json(base::Json& report) const {
  constexpr std::array kVerdictNames{"unfinished", "unchanged", "better", "worse", "unclear"};
  const Values values = tuned();
  for (std::size_t i = 0; i < values.size(); ++i) {
    const Parameter& parameter = tuning_.parameters[i];
    report["values"][parameter.name] =
        parameter.is_whole ? base::Json(std::llround(values[i])) : base::Json(values[i]);
  }
  const arena::GameCounts& fresh = tally_.settled().confirmation().counts();
  base::Json confirmation = arena::rating_json(rating_of(lead()));
  confirmation.update({{"games", fresh.paired}, {"evidence_games", fresh.evidence}});
  report.update({{"command", command()},
                 {"confirmation", confirmation},
                 {"verdict", kVerdictNames[static_cast<int>(verdict())]},
                 {"games_with_forfeits", forfeits_},
                 {"plot", plot_path().string()}});
}

void Scoreboard::write_csv(std::ostream& out) const {
  arena::Table rows = arena::in_english(table());
  rows.front() = {"name", "start", "tuned", "min", "max", "kind"};
  arena::write_csv(out, rows);
}

}  // namespace tune

#include "referee/arena/course_report.h"

#include <fmt/core.h>
#include <cmath>
#include <nlohmann/json.hpp>

#include "referee/arena/standings_report.h"

namespace arena {
namespace {

using base::phrase;

base::Json terms_of(const Sprt& sprt) {
  base::Json terms{
      {"elo0", sprt.elo0}, {"elo1", sprt.elo1}, {"alpha", sprt.alpha}, {"beta", sprt.beta}};
  if (sprt.normalised) terms["normalised"] = true;
  if (sprt.wary) terms["wary"] = true;
  return terms;
}

double normalised_lead(const MatchCourse& course) {
  return elo_of(course.latest().evidence.played, true);
}

base::Phrase explanation_of(DeadEnd dead_end, const base::Phrase& unplayed) {
  switch (dead_end) {
    case DeadEnd::Repeats:
      return phrase("the players keep repeating their games; one of them must vary its play");
    case DeadEnd::Unplayed:
      return unplayed;
    default:
      return phrase("the games give one verdict with their repeats, and another without");
  }
}

}  // namespace

void store_sprt(base::Json& settings, const std::optional<Sprt>& sprt) {
  if (sprt) settings["sprt"] = terms_of(*sprt);
}

std::optional<Sprt> stored_sprt(const base::Field& settings) {
  const auto test = settings.find("sprt");
  if (!test) return std::nullopt;
  const auto figure = [&](std::string_view key) { return (*test)[key].number(-1000, 1000); };
  Sprt sprt{figure("elo0"), figure("elo1"), figure("alpha"), figure("beta")};
  const auto is_set = [&](std::string_view key) {
    return test->find(key) && (*test)[key].boolean();
  };
  sprt.normalised = is_set("normalised");
  sprt.wary = is_set("wary");
  sprt.validate();
  return sprt;
}

base::Phrase elo_text(const Evidence& evidence) {
  const auto [elo, low, high] = rating_of(evidence);
  const auto figure = [](double value) { return fmt::format("{:+.1f}", value); };
  const Pentanomial& pairs = evidence.played;
  if (pairs.pairs() == 0) return phrase("unknown until a pair is played");
  if (pairs.score() == 1) return phrase("{0} or more, with 95% confidence", figure(low));
  if (pairs.score() == 0) return phrase("{0} or less, with 95% confidence", figure(high));
  return phrase("{0}, with a 95% interval from {1} to {2}", figure(elo), figure(low), figure(high));
}

base::Json trace_json(const MatchCourse& course) {
  base::Json points = base::Json::array();
  for (const auto& [games, evidence] : course.trace()) {
    base::Json& point = points.emplace_back(rating_json(rating_of(evidence)));
    point["games"] = games;
    const Pentanomial& pairs = evidence.played;
    if (pairs.pairs() > 0 && (pairs.score() == 0 || pairs.score() == 1)) {
      point["elo"] = point[pairs.score() == 1 ? "elo_high" : "elo_low"] = nullptr;
    }
    if (course.sprt()) point["llr"] = course.llr(evidence);
  }
  return points;
}

base::Phrase bound_text(double elo, bool normalised) {
  const std::string figure = fmt::format("{:+}", elo);
  return normalised ? phrase("{0} normalised", figure) : base::Phrase(figure);
}

base::Phrase verdict_text(const MatchCourse& course, const base::Phrase& unplayed) {
  if (const auto cause = course.dead_end())
    return phrase("no answer: {0}", explanation_of(*cause, unplayed));
  const base::Phrase elo0 = bound_text(course.sprt()->elo0, course.sprt()->normalised);
  const base::Phrase elo1 = bound_text(course.sprt()->elo1, course.sprt()->normalised);
  switch (course.verdict()) {
    case SprtVerdict::Pass:
      return phrase("passed: H1 ({1} Elo) is accepted over H0 ({0})", elo0, elo1);
    case SprtVerdict::Fail:
      return phrase("failed: H0 ({0} Elo) is accepted over H1 ({1})", elo0, elo1);
    case SprtVerdict::Between:
      return phrase("not passed: the difference lies between {0} and {1} Elo", elo0, elo1);
    default:
      return phrase("undecided between H0 ({0} Elo) and H1 ({1})", elo0, elo1);
  }
}

PhraseTable sprt_rows(const MatchCourse& course, const base::Phrase& unplayed) {
  const std::optional<Sprt>& sprt = course.sprt();
  if (!sprt) return {{"SPRT", phrase("waits for `referee merge`: one shard decides nothing")}};
  const auto figure = [](double value) { return fmt::format("{:+.2f}", value); };
  PhraseTable rows{{"SPRT", verdict_text(course, unplayed)},
                   {"", phrase("LLR {0} after {1} games, with bounds {2} and {3}",
                               figure(course.llr()), course.latest().games,
                               figure(sprt->lower_bound()), figure(sprt->upper_bound()))}};
  if (const double lead = normalised_lead(course); sprt->normalised && std::isfinite(lead)) {
    rows.push_back({"", phrase("the lead is {0} normalised Elo", fmt::format("{:+.1f}", lead))});
  }
  return rows;
}

base::Json sprt_json(const MatchCourse& course) {
  base::Json json = terms_of(*course.sprt());
  json.update({{"verdict", name_of(course.verdict())},
               {"games", 2 * std::llround(course.latest().evidence.distinct.size())},
               {"llr", course.llr()},
               {"lower", course.sprt()->lower_bound()},
               {"upper", course.sprt()->upper_bound()}});
  if (course.sprt()->normalised) json["normalised_elo"] = normalised_lead(course);
  if (const auto cause = course.dead_end()) json["reason"] = name_of(*cause);
  return json;
}

}  // namespace arena

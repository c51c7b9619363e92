#include "referee/arena/course_report.h"

#include <fmt/core.h>
#include <cmath>
#include <nlohmann/json.hpp>

namespace arena {
namespace {

base::Json terms_of(const Sprt& sprt) {
  return {{"elo0", sprt.elo0}, {"elo1", sprt.elo1}, {"alpha", sprt.alpha}, {"beta", sprt.beta}};
}

std::string_view explanation_of(DeadEnd dead_end, std::string_view unplayed) {
  switch (dead_end) {
    case DeadEnd::Repeats:
      return "the players keep repeating their games; one of them must vary its play";
    case DeadEnd::Unplayed:
      return unplayed;
    default:
      return "the games give one verdict with their repeats, and another without";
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
  const Sprt sprt{figure("elo0"), figure("elo1"), figure("alpha"), figure("beta")};
  sprt.validate();
  return sprt;
}

std::string elo_text(const Evidence& evidence) {
  const auto [elo, low, high] = rating_of(evidence);
  const Pentanomial& pairs = evidence.played;
  if (pairs.pairs() == 0) return "unknown until a pair is played";
  if (pairs.score() == 1) return fmt::format("{:+.1f} or more, with 95% confidence", low);
  if (pairs.score() == 0) return fmt::format("{:+.1f} or less, with 95% confidence", high);
  return fmt::format("{:+.1f}, with a 95% interval from {:+.1f} to {:+.1f}", elo, low, high);
}

std::string verdict_text(const MatchCourse& course, std::string_view unplayed) {
  if (const auto cause = course.dead_end())
    return fmt::format("no answer: {}", explanation_of(*cause, unplayed));
  const auto [elo0, elo1, alpha, beta] = *course.sprt();
  switch (course.verdict()) {
    case SprtVerdict::Pass:
      return fmt::format("passed: H1 ({:+} Elo) is accepted over H0 ({:+})", elo1, elo0);
    case SprtVerdict::Fail:
      return fmt::format("failed: H0 ({:+} Elo) is accepted over H1 ({:+})", elo0, elo1);
    case SprtVerdict::Between:
      return fmt::format("not passed: the difference lies between {:+} and {:+} Elo", elo0, elo1);
    default:
      return fmt::format("undecided between H0 ({:+} Elo) and H1 ({:+})", elo0, elo1);
  }
}

Table sprt_rows(const MatchCourse& course, std::string_view unplayed) {
  return {{"SPRT", verdict_text(course, unplayed)},
          {"", fmt::format("LLR {:+.2f} after {} games, with bounds {:+.2f} and {:+.2f}",
                           course.llr(), course.latest().games, course.sprt()->lower_bound(),
                           course.sprt()->upper_bound())}};
}

base::Json sprt_json(const MatchCourse& course) {
  base::Json json = terms_of(*course.sprt());
  json.update({{"verdict", name_of(course.verdict())},
               {"games", 2 * std::llround(course.latest().evidence.distinct.size())},
               {"llr", course.llr()},
               {"lower", course.sprt()->lower_bound()},
               {"upper", course.sprt()->upper_bound()}});
  if (const auto cause = course.dead_end()) json["reason"] = name_of(*cause);
  return json;
}

}  // namespace arena

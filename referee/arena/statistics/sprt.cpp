#include "referee/arena/statistics/sprt.h"

#include <algorithm>
#include <cmath>
#include <stdexcept>

#include "referee/arena/statistics/elo.h"

namespace arena {
namespace {

double misfit_of(const Sprt& sprt, const Pentanomial& results, double elo) {
  return sprt.normalised ? results.misfit_of_standard_lead(elo / kNormalisedEloOfLead)
                         : results.misfit(score_of_elo(elo));
}

// Where most pairs are level, a test ends on a handful of others, too few for Wald's bounds: it
// would err in 6% of simulated tests, and not in 5%.
double trust_in(const Sprt& sprt, const Pentanomial& results) {
  const std::int64_t uneven = results.pairs() - results.counts[2];
  if (!sprt.wary || 3 * uneven >= results.pairs()) return 1;
  return 1 - 1 / (results.weight * static_cast<double>(uneven) + 10);
}

}  // namespace

std::string_view name_of(SprtVerdict verdict) {
  constexpr std::array kNames{"undecided", "pass", "fail", "between"};
  return kNames[static_cast<int>(verdict)];
}

void Sprt::validate() const {
  if (!(-1000 <= elo0 && elo0 < elo1 && elo1 <= 1000)) {
    throw std::invalid_argument("SPRT needs ELO0 below ELO1, both from -1000 to 1000, as in 0,10");
  }
  if (normalised && (elo0 < -300 || elo1 > 300)) {
    throw std::invalid_argument("SPRT needs normalised bounds from -300 to 300");
  }
  if (!(0 < alpha && alpha < 0.5 && 0 < beta && beta < 0.5)) {
    throw std::invalid_argument("SPRT needs alpha and beta above 0 and below 0.5");
  }
}

double Sprt::lower_bound() const { return std::log(beta / (1 - alpha)); }

double Sprt::upper_bound() const { return std::log((1 - beta) / alpha); }

double Sprt::llr(const Pentanomial& results) const {
  return trust_in(*this, results) *
         (misfit_of(*this, results, elo0) - misfit_of(*this, results, elo1));
}

SprtVerdict Sprt::verdict(const Pentanomial& results) const {
  const double misfit0 = misfit_of(*this, results, elo0);
  const double misfit1 = misfit_of(*this, results, elo1);
  const double ratio = trust_in(*this, results) * (misfit0 - misfit1);
  if (ratio >= upper_bound()) return SprtVerdict::Pass;
  if (ratio <= lower_bound()) return SprtVerdict::Fail;
  // Nothing but draws keeps the ratio of -5 to +5 Elo at zero for ever. This way out takes odds
  // of 20,000 to 1 or more against each hypothesis, which leaves the error rates as they are.
  const double hopeless = 7 + std::max(upper_bound(), -lower_bound());
  if (std::min(misfit0, misfit1) < hopeless) return SprtVerdict::Undecided;
  const double lead = elo_of(results, normalised);
  return elo0 < lead && lead < elo1 ? SprtVerdict::Between : SprtVerdict::Undecided;
}

}  // namespace arena

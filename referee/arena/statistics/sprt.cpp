#include "referee/arena/statistics/sprt.h"

#include <algorithm>
#include <cmath>
#include <stdexcept>

#include "referee/arena/statistics/elo.h"

namespace arena {

std::string_view name_of(SprtVerdict verdict) {
  constexpr std::array kNames{"undecided", "pass", "fail", "between"};
  return kNames[static_cast<int>(verdict)];
}

void Sprt::validate() const {
  if (!(-1000 <= elo0 && elo0 < elo1 && elo1 <= 1000)) {
    throw std::invalid_argument("SPRT needs ELO0 below ELO1, both from -1000 to 1000, as in 0,10");
  }
  if (!(0 < alpha && alpha < 0.5 && 0 < beta && beta < 0.5)) {
    throw std::invalid_argument("SPRT needs alpha and beta above 0 and below 0.5");
  }
}

double Sprt::lower_bound() const { return std::log(beta / (1 - alpha)); }

double Sprt::upper_bound() const { return std::log((1 - beta) / alpha); }

double Sprt::llr(const Pentanomial& results) const {
  return results.misfit(score_of_elo(elo0)) - results.misfit(score_of_elo(elo1));
}

SprtVerdict Sprt::verdict(const Pentanomial& results) const {
  const double misfit0 = results.misfit(score_of_elo(elo0));
  const double misfit1 = results.misfit(score_of_elo(elo1));
  if (misfit0 - misfit1 >= upper_bound()) return SprtVerdict::Pass;
  if (misfit0 - misfit1 <= lower_bound()) return SprtVerdict::Fail;
  // Nothing but draws keeps the ratio of -5 to +5 Elo at zero for ever. This way out takes odds
  // of 20,000 to 1 or more against each hypothesis, which leaves the error rates as they are.
  const double hopeless = 7 + std::max(upper_bound(), -lower_bound());
  const bool inside = score_of_elo(elo0) < results.score() && results.score() < score_of_elo(elo1);
  return inside && std::min(misfit0, misfit1) >= hopeless ? SprtVerdict::Between
                                                          : SprtVerdict::Undecided;
}

}  // namespace arena

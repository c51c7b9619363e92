#include "referee/arena/adjudication_check.h"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "referee/arena/standings_report.h"

namespace arena {

void AdjudicationCheck::count(const GameResult& result) {
  if (!result.played_on) return;
  const PlayedOn& sample = *result.played_on;
  const int wrong = sample.winner != 0 && sample.winner != result.winner ? 1 : 0;
  errors_.add(wrong);
  hopeless_ += sample.winner != 0 ? 1 : 0;
  wrong_ += wrong;
  microseconds_ += static_cast<double>(sample.microseconds);
  saved_microseconds_ += static_cast<double>(sample.saved_microseconds);
}

double AdjudicationCheck::time_saved() const {
  return saved_microseconds_ / std::max(microseconds_, 1.0);
}

std::vector<base::Phrase> AdjudicationCheck::note() const {
  if (errors_.count() == 0) return {};
  const Estimate rate = errors_.proportion();
  return {
      base::phrase("Of {0} games that were played on, adjudication would have stopped {1}, and "
                   "saved {2} of the time.",
                   errors_.count(), hopeless_, percent_text(time_saved())),
      base::phrase("It would have changed the result of {0}: {1} of games ({2} to {3}).", wrong_,
                   percent_text(*rate.value), percent_text(*rate.low), percent_text(*rate.high))};
}

void AdjudicationCheck::write_json(base::Json& report) const {
  if (errors_.count() == 0) return;
  report["played_on"] = {{"games", errors_.count()},
                         {"hopeless", hopeless_},
                         {"wrong", wrong_},
                         {"time_saved", time_saved()}};
}

}  // namespace arena

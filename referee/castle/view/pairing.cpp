#include "referee/castle/view/pairing.h"

#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include "base/phrase.h"

namespace castle {
namespace {

base::Phrase difference_of(int rescues, int rounds_saved, std::int64_t treasure) {
  if (rescues != 0) {
    return base::phrase(rescues < 0 ? "only the second rescued" : "only the first rescued");
  }
  if (rounds_saved != 0) return base::phrase("rounds {0}", fmt::format("{:+}", -rounds_saved));
  if (treasure != 0) return base::phrase("treasure {0}", fmt::format("{:+}", treasure));
  return base::phrase("the same");
}

}  // namespace

void CastlePairs::add(arena::GameNumber game, const GameSummary& summary, Fate ending) {
  const arena::GameNumber castle = (game + 1) / 2;
  const Attempt attempt{game, summary, ending};
  const auto [other, is_new] = unpaired_.try_emplace(castle, attempt);
  if (is_new) return;
  std::array pair{attempt, unpaired_.extract(other).mapped()};
  if (game % 2 == 0) std::swap(pair[0], pair[1]);
  const GameSummary& first = pair[0].summary;
  const GameSummary& second = pair[1].summary;
  const Lead lead{int{first.rescued} - int{second.rescued},
                  first.rescued && second.rescued ? second.rounds - first.rounds : 0,
                  first.treasure - second.treasure, castle};
  ++castles_;
  worst_.emplace(lead, std::move(pair));
  if (worst_.size() > kMostKept) worst_.erase(std::prev(worst_.end()));
}

std::vector<arena::GameNumber> CastlePairs::games() const {
  std::vector<arena::GameNumber> games;
  for (const auto& [lead, pair] : worst_) games.insert(games.end(), {pair[0].game, pair[1].game});
  return games;
}

base::Json CastlePairs::table(const std::vector<std::string>& labels) const {
  using base::phrase;
  base::Json rows;
  for (const auto& [lead, pair] : worst_) {
    const auto [rescues, rounds_saved, treasure, castle] = lead;
    base::Json& row = rows.emplace_back();
    row.emplace_back(phrase("Castle {0}", castle));
    for (const auto& [game, summary, ending] : pair) {
      const base::Phrase end =
          summary.rescued ? base::term("rescued") : base::term(name_of(ending));
      row.push_back({{"text", phrase("{0}, round {1}", end, summary.rounds)}, {"game", game}});
    }
    row.emplace_back(difference_of(rescues, rounds_saved, treasure));
    row.emplace_back(std::to_string(pair[0].summary.rooms));
  }
  std::vector notes{phrase("Those that went worst for {0} come first.", labels[0])};
  if (castles_ > worst_.size()) {
    notes.push_back(phrase("These are {0} of the {1} castles.", worst_.size(), castles_));
  }
  const std::vector<base::Phrase> columns{"", labels[0], labels[1], phrase("First minus second"),
                                          phrase("Rooms")};
  return {{"layout", "records"},     {"title", phrase("Castle by castle")},
          {"notes", notes},          {"columns", columns},
          {"rows", std::move(rows)}, {"first_rows", 10}};
}

}  // namespace castle

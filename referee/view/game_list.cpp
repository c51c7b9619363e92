#include "referee/view/game_list.h"

#include <algorithm>
#include <nlohmann/json.hpp>

namespace view {

void GameList::add(const arena::Entry& entry, const Listing& listing) {
  if (rows_.size() >= kMostGamesListed + (entry.forfeit ? kMostGamesHeld : 0)) return;
  const auto [shape, is_new] =
      shape_numbers_.try_emplace({listing.players, listing.results, listing.reason, entry.forfeit,
                                  listing.urgency, listing.whose},
                                 shapes_.size());
  if (is_new) shapes_.emplace_back(&shape->first, rows_.size());
  rows_.push_back({{entry.game, entry.offset, static_cast<std::uint32_t>(entry.replay.size())},
                   shape->second,
                   listing.length});
}

std::optional<GamePlace> GameList::last() const {
  return rows_.empty() ? std::nullopt : std::optional(rows_.back().place);
}

std::optional<std::int64_t> GameList::offset_of(arena::GameNumber game) const {
  const auto row = std::find_if(rows_.begin(), rows_.end(),
                                [game](const Row& each) { return each.place.game == game; });
  return row == rows_.end() ? std::nullopt : std::optional(row->place.offset);
}

std::vector<GamePlace> GameList::wanted(const std::vector<arena::GameNumber>& featured) const {
  enum Tier { Forfeit, Featured, Other };
  std::map<arena::GameNumber, std::int64_t> featured_places;
  for (const arena::GameNumber game : featured)
    featured_places.emplace(game, featured_places.size());

  std::map<std::tuple<Tier, int, int, std::string_view>, std::int64_t> turns;
  std::map<std::tuple<Tier, int, std::int64_t, arena::GameNumber>, GamePlace> best;
  for (const Row& row : rows_) {
    const Shape& shape = *shapes_[row.shape].first;
    const arena::GameNumber game = row.place.game;
    const auto place = featured_places.find(game);
    const Tier tier = shape.forfeit ? Forfeit : place != featured_places.end() ? Featured : Other;
    const int urgency = tier == Other ? shape.urgency : 0;
    const std::int64_t turn =
        tier == Featured ? place->second : turns[{tier, urgency, shape.whose, shape.reason}]++;
    best.emplace(std::tuple(tier, urgency, turn, game), row.place);
    if (best.size() > kMostGamesHeld) best.erase(std::prev(best.end()));
  }
  std::vector<GamePlace> places;
  places.reserve(best.size());
  for (const auto& [order, place] : best) places.push_back(place);
  return places;
}

void GameList::write(viewer::PageData& page, std::size_t known) const {
  page.add_list("shapes");
  for (const auto& [shape, first_row] : shapes_) {
    if (first_row < known) continue;
    page.add_item({{"players", shape->players},
                   {"results", shape->results},
                   {"reason", shape->reason},
                   {"forfeit", shape->forfeit}});
  }
  // An item costs far more to write than a number does.
  constexpr std::size_t kRowsInItem = 1000;
  page.add_list("rows");
  for (std::size_t first = known; first < rows_.size(); first += kRowsInItem) {
    std::vector<std::int64_t> numbers;
    for (std::size_t i = first; i < std::min(first + kRowsInItem, rows_.size()); ++i) {
      const arena::GameNumber before = i == 0 ? 0 : rows_[i - 1].place.game;
      numbers.insert(numbers.end(),
                     {rows_[i].place.game - before, rows_[i].shape, rows_[i].length});
    }
    page.add_item(numbers);
  }
}

}  // namespace view

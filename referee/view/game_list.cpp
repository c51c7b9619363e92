#include "referee/view/game_list.h"

#include <fmt/core.h>
#include <spdlog/spdlog.h>

#include <limits>
#include <nlohmann/json.hpp>

#include "base/text.h"

namespace view {

void GameList::add(const arena::Entry& entry, Listing listing) {
  ++games_;
  ++endings_[listing.reason];
  const int urgency = entry.forfeit ? std::numeric_limits<int>::min() : listing.urgency;
  const Place place{urgency, seen_[{urgency, listing.whose, listing.reason}]++, entry.game};
  if (candidates_.size() < kMostGamesHeld || place < candidates_.rbegin()->first) {
    candidates_[place] = {listing, entry.replay};
    if (candidates_.size() > kMostGamesHeld) candidates_.erase(std::prev(candidates_.end()));
  }
  if (listed_.size() < kMostGamesListed) listed_[entry.game] = std::move(listing);
}

std::map<int, viewer::PageData> GameList::choose(const Drawer& draw) const {
  std::map<int, viewer::PageData> held;
  std::size_t bytes = 0;
  for (const auto& [place, candidate] : candidates_) {
    const arena::GameNumber game = std::get<2>(place);
    try {
      viewer::PageData data = draw(game, candidate.replay);
      bytes += data.text().size();
      if (bytes > kMostMegabytesHeld * 1'000'000) break;
      held.emplace(static_cast<int>(game), std::move(data));
    } catch (const base::FormatError& error) {
      spdlog::warn("left out of the page: {}", base::printable(error.what()));
    }
  }
  return held;
}

base::Json GameList::data(const std::map<int, viewer::PageData>& held,
                          const std::string& command) const {
  std::map<arena::GameNumber, Listing> listed = listed_;
  for (const auto& [place, candidate] : candidates_) {
    listed.emplace(std::get<2>(place), candidate.listing);
  }
  base::Json rows = base::Json::array();
  for (const auto& [game, row] : listed) {
    const auto reason = std::distance(endings_.begin(), endings_.find(row.reason));
    rows.push_back({game, row.players, row.outcomes, reason, row.length});
  }
  base::Json endings = base::Json::array();
  for (const auto& [reason, games] : endings_) {
    endings.push_back({{"reason", reason}, {"games", games}});
  }

  std::string choice = "This page holds every game.";
  if (std::cmp_less(held.size(), games_)) {
    choice = fmt::format(
        "This page holds {} of the {} games (at most {}, or {} MB): forfeits first, {}.{} To open "
        "any other:",
        held.size(), games_, kMostGamesHeld, kMostMegabytesHeld, words_.priority,
        std::cmp_less(listed.size(), games_) ? fmt::format(" It lists {}.", listed.size()) : "");
  }
  return {{"players", words_.players}, {"outcomes", words_.outcomes}, {"endings", endings},
          {"length", words_.length},   {"rows", std::move(rows)},     {"choice", choice},
          {"command", command}};
}

}  // namespace view

#include "referee/view/publication.h"

#include <algorithm>
#include <array>
#include <nlohmann/json.hpp>

#include "referee/view/held_games.h"

namespace view {
namespace {

// A guess at a replay's size, for a game of a given length.
constexpr std::uint32_t kBytesOfAnyGame = 1000;
constexpr std::uint32_t kBytesOfStep = 25;

// The standings and the cross table. Those after them lead to games, or tell of set-ups.
constexpr std::size_t kPublicTables = 2;

int seat_in(const Listing& listing, int player) {
  return static_cast<int>(std::ranges::find(listing.players, player) - listing.players.begin());
}

}  // namespace

Publication::Publication(const arena::Run& run, RunSummary summarise, std::string_view stage,
                         GameData game_data)
    : reader_(run, summarise), stage_(stage), game_data_(std::move(game_data)) {
  reader_.catch_up([this](const arena::Entry& entry, const Listing& listing) {
    arena::Entry place{entry.game, entry.forfeit, nullptr, {}};
    place.offset = entry.offset;
    games_.emplace(entry.game, Game{std::move(place), listing});
  });
  players_ = reader_.summary().players();
}

std::string Publication::standings_page() const {
  base::Json summary = reader_.describe(Audience::Everybody);
  while (summary["tables"].size() > kPublicTables) summary["tables"].erase(kPublicTables);
  summary.update({{"live", false}, {"unlisted", true}});
  viewer::PageData page(summary);
  GameList().write(page, 0);
  return viewer::run_page(stage_, page, {});
}

std::string Publication::page_of(int player) const {
  GameList list;
  std::array<int, 3> record{};
  for (const auto& [number, game] : games_) {
    const int seat = seat_in(game.listing, player);
    if (seat == std::ssize(game.listing.players)) continue;
    list.add(game.entry, game.listing);
    ++record.at(static_cast<int>(game.listing.results[seat]));
  }
  std::vector<GamePlace> places = list.wanted({});
  for (GamePlace& place : places) {
    place.bytes = kBytesOfAnyGame + kBytesOfStep * games_.at(place.game).listing.length;
  }
  const Drawer draw = [&](const GamePlace& place, int odds_tolerance) {
    const arena::Run& run = reader_.run();
    return game_data_({run.quick_replay(place.game, place.offset), run.source_of(place.game)},
                      {.source = {},
                       .only_seat = seat_in(games_.at(place.game).listing, player) + 1,
                       .game_in_run = place.game,
                       .is_packed = true,
                       .odds_tolerance = odds_tolerance});
  };
  const HeldGames held = hold_games(places, draw, 0, draw);

  const auto [won, drew, lost] = record;
  base::Json summary{{"title", base::phrase("The games of {0}", players_[player])},
                     {"result", base::phrase("Won {0}, drew {1} and lost {2}.", won, drew, lost)},
                     {"games", list.size()},
                     {"live", false},
                     {"players", players_},
                     {"length", reader_.summary().length_heading()},
                     {"odds_tolerance", held.odds_tolerance}};
  for (const char* key : {"facts", "warnings", "tables", "traces"})
    summary[key] = base::Json::array();
  viewer::PageData page(summary);
  list.write(page, 0);
  return viewer::run_page(stage_, page, held.blocks);
}

}  // namespace view

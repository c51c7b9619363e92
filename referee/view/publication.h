// The pages of a run that may be given to its players: the standings, and each one's own games.
#pragma once

#include <functional>

#include "referee/view/request.h"
#include "referee/view/run_reader.h"

namespace view {

class Publication {
 public:
  using GameData = std::function<viewer::PageData(const base::Document& replay, const Request&)>;

  Publication(const arena::Run& run, RunSummary summarise, std::string_view stage,
              GameData game_data);

  [[nodiscard]] const std::vector<std::string>& players() const { return players_; }
  // It holds no game.
  [[nodiscard]] std::string standings_page() const;
  // Nothing in it depends on what the player's opponents kept to themselves: not even the order or
  // the packing of its games, which in the journal follow their times and their standard error.
  [[nodiscard]] std::string page_of(int player) const;

 private:
  struct Game {
    arena::Entry entry;  // Without its text.
    Listing listing;
  };

  RunReader reader_;
  std::string_view stage_;
  GameData game_data_;
  std::vector<std::string> players_;
  std::map<arena::GameNumber, Game> games_;
};

}  // namespace view

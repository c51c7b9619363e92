// What the screens of replays/viewer/luzhanqi/play/ are sent, as model.js there describes it.
#pragma once

#include "referee/luzhanqi/serve/offer.h"
#include "referee/luzhanqi/serve/tables.h"
#include "replays/viewer/page.h"

namespace luzhanqi {

// A set-up is the rank in each slot.
[[nodiscard]] base::Json army_data(const Setup& army);
[[nodiscard]] base::Json opponents_data(const Offer& offer);
// A Lobby. `is_gone` says that the game that was asked for is no longer being played.
[[nodiscard]] viewer::PageData lobby_data(const Offer& offer, const Tables& tables,
                                          const Setup& army, bool is_gone);
// A Table. Until the game is over it holds only what the person's seat knows. `replay` is the name
// by which the server finds the saved game.
[[nodiscard]] viewer::PageData table_data(const Table& table, const LiveGame::State& state,
                                          const std::string& replay);

}  // namespace luzhanqi

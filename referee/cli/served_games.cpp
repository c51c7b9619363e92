#include "referee/cli/served_games.h"

#include "referee/host/command.h"
#include "referee/serve/site.h"

namespace cli {
namespace {

serve::FoundReplay find_served_replay(const serve::Folder& folder, const Games& games,
                                      const serve::Request& request) {
  const std::filesystem::path path = folder.find(request.text("path"));
  const std::string word = host::shell_word(path.string());
  const auto game = request.number("game", 1, arena::kMostGames);
  if (!game) return {base::Document::read(path), word};
  const arena::Run run = games.open_run(path);
  if (*game > run.plan().games) {
    throw serve::Refusal(serve::Status::NotFound, "there is no " + run.source_of(*game));
  }
  return {{run.replay(*game), run.source_of(*game)}, word + " --game " + std::to_string(*game)};
}

serve::Screen screen_of(const serve::Site& site, const GameSupport& game) {
  const auto own = site.game_screens.find(game.name());
  if (own != site.game_screens.end()) return own->second;
  return {"serve/game.js", {std::string(game.stage())}, std::string(game.stage())};
}

}  // namespace

void serve_games(serve::Site& site, const Games& games) {
  site.find_replay = [&](const serve::Request& request) {
    return find_served_replay(site.folder(), games, request);
  };
  site.get("/game", [&](const serve::Request& request) {
    const serve::FoundReplay replay = site.find_replay(request);
    const GameSupport& game = games.game_of(replay.document);
    view::Request wanted{replay.source};
    if (!request.text("game").empty()) wanted.place_in_run = "game " + request.text("game");
    return serve::page(screen_of(site, game), game.page_data(replay.document, wanted));
  });
}

}  // namespace cli

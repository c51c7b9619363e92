#include "referee/cli/served_games.h"

#include "referee/cli/served_home.h"
#include "referee/host/command.h"
#include "referee/serve/open_runs.h"
#include "referee/serve/site.h"

namespace cli {
namespace {

serve::FoundReplay find_served_replay(const serve::Folder& folder, const Games& games,
                                      serve::OpenRuns& runs, const serve::Request& request) {
  const std::filesystem::path path = folder.find(request.text("path"));
  const std::string word = host::shell_word(path.string());
  const auto game = request.number("game", 1, arena::kMostGames);
  if (!game && is_directory(path)) {
    throw serve::Refusal(serve::Status::BadRequest, word + " is a folder, and not one game");
  }
  if (!game) return {base::Document::read(path), word};
  if (!arena::is_run(path)) {
    throw serve::Refusal(serve::Status::BadRequest,
                         word + " is not a run, so it has no numbered games");
  }
  const arena::Run run = games.open_run(path);
  if (*game > run.plan().games) {
    throw serve::Refusal(serve::Status::NotFound, "there is no " + run.source_of(*game));
  }
  return {{run.quick_replay(*game, runs.offset_of(path, *game)), run.source_of(*game)},
          word + " --game " + std::to_string(*game)};
}

serve::Screen screen_of(const serve::Site& site, const GameSupport& game) {
  const auto own = site.game_screens.find(game.name());
  if (own != site.game_screens.end()) return own->second;
  return {"serve/game.js", {std::string(game.stage())}, std::string(game.stage())};
}

}  // namespace

void serve_games(serve::Site& site, const Games& games) {
  const std::shared_ptr<serve::OpenRuns> runs = serve_runs(site, games);
  serve_home(site, games, runs);
  site.find_replay = [&, runs](const serve::Request& request) {
    return find_served_replay(site.folder(), games, *runs, request);
  };
  site.get("/game", [&](const serve::Request& request) {
    const serve::FoundReplay replay = site.find_replay(request);
    const GameSupport& game = games.game_of(replay.document);
    view::Request wanted{replay.source};
    wanted.game_in_run = request.number("game", 1, arena::kMostGames).value_or(0);
    return serve::page(screen_of(site, game), game.page_data(replay.document, wanted));
  });
}

}  // namespace cli

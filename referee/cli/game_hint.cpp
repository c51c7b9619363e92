#include "referee/cli/game_hint.h"

#include <spdlog/spdlog.h>

#include <stdexcept>

#include "referee/project/project.h"

namespace cli {
namespace {

const GameSupport* game_hinted_by(const Games& games, const std::string& spec) {
  for (const GameSupport* game : games.all()) {
    const std::string_view program = game->assignment().program;
    if (!program.empty() && spec.find(program) != std::string::npos) return game;
  }
  try {
    const project::Settings settings = project::read_settings(".");
    for (const GameSupport* game : games.all()) {
      if (settings.game && game->name() == *settings.game) return game;
    }
  } catch (const std::exception& error) {
    // The command itself does not need that file.
    spdlog::debug("{}", error.what());
  }
  return nullptr;
}

}  // namespace

void hint_at_game(const Games& games, const GameSupport& played, const std::string& spec) {
  if (&played != games.all().front()) return;
  const GameSupport* meant = game_hinted_by(games, spec);
  if (meant == nullptr || meant == &played) return;
  spdlog::warn("this seems to be a {0} player, but the game here is {1}: add --{0}", meant->name(),
               played.name());
}

}  // namespace cli

#include "referee/cli/games.h"

#include <nlohmann/json.hpp>

#include "base/text.h"
#include "referee/castle/game_summary.h"
#include "referee/castle/plan_check.h"
#include "referee/castle/view/view.h"
#include "referee/cli/run_kinds.h"
#include "referee/luzhanqi/cli/played.h"
#include "referee/luzhanqi/view/view.h"
#include "replays/castle/format.h"
#include "replays/castle/playback.h"
#include "replays/castle/verdict_text.h"
#include "replays/luzhanqi/format.h"
#include "replays/luzhanqi/transcript.h"
#include "replays/luzhanqi/verdict_text.h"
#include "replays/record.h"

namespace cli {
namespace {

std::string verify_luzhanqi(const base::Document& replay) {
  return luzhanqi::headline(luzhanqi::read_replay(replay));
}

arena::Played summarise_luzhanqi(const base::Document& replay) {
  return played_of(luzhanqi::read_replay(replay));
}

std::string transcribe_luzhanqi(const base::Document& replay, int seat) {
  if (seat > 2) throw std::invalid_argument("--seat: Luzhanqi has seats 1 and 2");
  return luzhanqi::transcript_of(luzhanqi::read_replay(replay), luzhanqi::kSeats[seat - 1]);
}

std::string verify_castle(const base::Document& replay) {
  return castle::headline(castle::read_replay(replay));
}

arena::Played summarise_castle(const base::Document& document) {
  const castle::Replay replay = castle::read_replay(document);
  const castle::GameSummary summary = castle::summary_of(replay);
  return {.replay = {},
          .summary = base::to_line(to_json(summary)),
          .forfeit = summary.has_removal(),
          .interrupted = replay.result.interrupted};
}

std::string transcribe_castle(const base::Document& document, int seat) {
  const castle::Replay replay = castle::read_replay(document);
  castle::require_seat(replay, seat);
  return castle::transcript_of(replay, seat - 1);
}

constexpr std::array kGames{
    GameSupport{luzhanqi::kGameName, verify_luzhanqi, summarise_luzhanqi, arena::contest_plan_check,
                transcribe_luzhanqi, luzhanqi::page_data, luzhanqi::position_text},
    GameSupport{castle::kGameName, verify_castle, summarise_castle, castle::plan_check,
                transcribe_castle, castle::page_data, castle::position_text},
};

}  // namespace

const GameSupport& support_for(const base::Document& replay) {
  for (const GameSupport& game : kGames) {
    if (game.name == replays::game_of(replay)) return game;
  }
  replay.root().fail("is a replay of an unknown game, " + base::excerpt(replays::game_of(replay)));
}

arena::Run open_run(const std::filesystem::path& path) {
  arena::Run run(path);
  for (const GameSupport& game : kGames) {
    if (game.name == kind_of(run).game) run.check_games_by(game.fixtures(run.plan()));
  }
  return run;
}

}  // namespace cli

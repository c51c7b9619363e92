#include "referee/cli/games.h"

#include "referee/view/castle_view.h"
#include "referee/view/luzhanqi_view.h"
#include "replays/castle/format.h"
#include "replays/castle/playback.h"
#include "replays/castle/verdict_text.h"
#include "replays/luzhanqi/format.h"
#include "replays/luzhanqi/transcript.h"
#include "replays/luzhanqi/verdict_text.h"
#include "replays/text.h"

namespace cli {
namespace {

std::string verify_luzhanqi(const replays::Document& replay) {
  return luzhanqi::headline(luzhanqi::read_replay(replay));
}

std::string transcribe_luzhanqi(const replays::Document& replay, int seat) {
  if (seat > 2) throw std::invalid_argument("--seat: Luzhanqi has seats 1 and 2");
  return luzhanqi::transcript_of(luzhanqi::read_replay(replay), luzhanqi::kSeats[seat - 1]);
}

std::string verify_castle(const replays::Document& replay) {
  return castle::headline(castle::read_replay(replay));
}

std::string transcribe_castle(const replays::Document& document, int seat) {
  const castle::Replay replay = castle::read_replay(document);
  castle::require_seat(replay, seat);
  return castle::transcript_of(replay, seat - 1);
}

constexpr std::array kGames{
    GameSupport{luzhanqi::kGameName, verify_luzhanqi, transcribe_luzhanqi, luzhanqi::page_data,
                luzhanqi::position_text},
    GameSupport{castle::kGameName, verify_castle, transcribe_castle, castle::page_data,
                castle::position_text},
};

}  // namespace

const GameSupport& support_for(const replays::Document& replay) {
  for (const GameSupport& game : kGames) {
    if (game.name == replay.game()) return game;
  }
  replay.root().fail("is a replay of an unknown game, " + replays::excerpt(replay.game()));
}

}  // namespace cli

#include "referee/luzhanqi/live_board.h"

#include <spdlog/fmt/fmt.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include <algorithm>
#include <cstdio>

#include "referee/host/colour.h"
#include "replays/luzhanqi/board_text.h"
#include "replays/luzhanqi/verdict_text.h"

namespace luzhanqi {
namespace {

std::string caption_of(const Replay& replay) {
  if (replay.moves.empty()) {
    return title_of(replay, Seat::First) + " against " + title_of(replay, Seat::Second);
  }
  const MoveRecord& last = replay.moves.back();
  return fmt::format("Ply {}: {} {} {}, in {}", replay.plies(),
                     title_of(replay, mover_of(replay.moves.size() - 1)),
                     replay.seat(Seat::First).notation().name(last.move), name_of(last.outcome),
                     milliseconds_text(last.time));
}

}  // namespace

Spectator live_board(int stream) {
  const bool colour = host::wants_colour(stream);
  return [stream, colour](const Game& game, const Replay& replay) {
    const Bitboard marked = replay.moves.empty() ? 0 : ends_of(replay.moves.back().move);
    std::string frame = caption_of(replay) + "\n" +
                        board_text(game.position(), Seat::First,
                                   {marked, colour, &replay.seat(Seat::First).notation()}) +
                        "\n";
    const auto height = std::count(frame.begin(), frame.end(), '\n');
    if (winsize window{}; ioctl(stream, TIOCGWINSZ, &window) == 0 && window.ws_row > height) {
      // Up and clear, and no wrapping, which would change the height.
      const std::string back = replay.moves.empty() ? "" : fmt::format("\x1b[{}A\x1b[J", height);
      frame = back + "\x1b[?7l" + frame + "\x1b[?7h";
    }
    dprintf(stream, "%s", frame.c_str());
    return true;
  };
}

}  // namespace luzhanqi

// Everything that was said in a game, both ways. A replay stores none of the referee's lines,
// because they follow from the moves; the referee writes them with the functions here.
#pragma once

#include <span>

#include "replays/luzhanqi/replay.h"

namespace luzhanqi {

struct Utterance {
  int ply;  // 0 for the set-ups; then a move, from 1, with the lines that answer it.
  Seat seat;
  bool from_player;
  std::string bytes;  // The referee's have their line breaks.
};

// The replay must be a verified one, here and below.
[[nodiscard]] std::vector<Utterance> utterances_of(const Replay& replay);

// All that the seat was sent on its standard input.
[[nodiscard]] std::string transcript_of(const Replay& replay, Seat seat);

// The game after the first `plies` moves. It must have begun.
[[nodiscard]] Game game_after(const Replay& replay, int plies);

// What a seat is told when faults end the game: its refusal, if one is due, and the end.
[[nodiscard]] std::vector<Event> events_for_faults(const Replay& replay, Seat seat);

}  // namespace luzhanqi

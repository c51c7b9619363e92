#include "referee/luzhanqi/view/follower.h"

namespace luzhanqi {

Follower::Follower(const Replay& replay)
    : replay_(replay),
      game_(replay.opening()),
      analysts_{Analyst(Seat::First, position().setup(Seat::First), game_.rules()),
                Analyst(Seat::Second, position().setup(Seat::Second), game_.rules())} {}

Ply Follower::advance() {
  const Ply ply = game_.play(replay_.moves.at(plies()).move);
  for (const Seat seat : kSeats) {
    Analyst& analyst = analysts_[index_of(seat)];
    // No line reports the taking of the flag, but the end of the game says as much.
    if (ply.took_flag) analyst.see_flag_taken(seen_by(seat, ply));
    for (const Event& event : game_.events_for(seat, ply)) analyst.hear(event);
  }
  return ply;
}

void Follower::advance_to(int plies) {
  while (game_.plies() < plies) advance();
}

}  // namespace luzhanqi

#include "referee/luzhanqi/view/follower.h"

namespace luzhanqi {

Follower::Follower(const Replay& replay, Company company)
    : replay_(replay), game_(replay.opening()) {
  const auto fill = [&](auto& seats) {
    seats.reserve(kSeats.size());
    for (const Seat seat : kSeats) seats.emplace_back(seat, position().setup(seat), game_.rules());
  };
  company == kWithAnalysts ? fill(analysts_) : fill(knowledge_);
}

Ply Follower::advance() {
  const Ply ply = game_.play(replay_.moves.at(plies()).move);
  for (const Seat seat : kSeats) {
    game_.list_events(seat, ply, events_);
    // No line reports the taking of the flag, but the end of the game says as much.
    if (analysts_.empty()) {
      Knowledge& knowledge = knowledge_[index_of(seat)];
      if (ply.took_flag) knowledge.apply(seen_by(seat, ply));
      for (const Event& event : events_) knowledge.hear(event);
    } else {
      Analyst& analyst = analysts_[index_of(seat)];
      if (ply.took_flag) analyst.see_flag_taken(seen_by(seat, ply));
      for (const Event& event : events_) analyst.hear(event);
    }
  }
  return ply;
}

void Follower::advance_to(int plies) {
  while (game_.plies() < plies) advance();
}

}  // namespace luzhanqi

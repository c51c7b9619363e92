#include "player/castle/training/search_log.h"

#include <algorithm>
#include <array>

namespace castle {

SearchLog::SearchLog(int seats, const Castle& castle)
    : castle_(castle),
      rooms_(static_cast<int>(castle.rooms.size())),
      moves_of_(seats),
      first_rounds_(seats, std::vector<int>(rooms_)) {}

// An unseen room with few unseen neighbours will be the end of a run of new rooms, or a run alone.
float SearchLog::loose_ends_at(int seat, int room) const {
  constexpr std::array<float, 7> kByNeighbours{1, 0.5F, 0.15F, 0.04F};
  const std::vector<int>& seen = first_rounds_[seat];
  if (room < 0 || seen[room] > 0) return 0;
  int neighbours = 0;
  for (const int to : castle_.rooms[room].doors) neighbours += to >= 0 && seen[to] == 0 ? 1 : 0;
  return kByNeighbours[neighbours];
}

float SearchLog::loose_ends_around(int seat, int room) const {
  float ends = loose_ends_at(seat, room);
  for (const int to : castle_.rooms[room].doors) ends += loose_ends_at(seat, to);
  return ends;
}

void SearchLog::add(int seat, int round, int room) {
  const bool is_discovery =
      room >= 0 && std::all_of(first_rounds_.begin(), first_rounds_.end(),
                               [&](const std::vector<int>& first) { return first[room] == 0; });
  float loose_ends = 0;
  if (room >= 0 && first_rounds_[seat][room] == 0) {
    loose_ends = -loose_ends_around(seat, room);
    first_rounds_[seat][room] = round;
    loose_ends += loose_ends_around(seat, room);
  }
  moves_of_[seat].push_back({round, room, is_discovery, unseen_, loose_ends});
  moves_ += unseen_;
  if (is_discovery) unseen_ -= 1 / static_cast<float>(rooms_);
  last_round_ = round;
}

std::vector<float> SearchLog::waste_of(int seat) const {
  std::vector<float> waste(last_round_ + 1);
  for (const Move& move : moves_of_[seat]) waste[move.round] = waste_in(seat, move);
  return waste;
}

float SearchLog::waste_in(int seat, const Move& move) const {
  // The walk back to a loose end comes too late for the trainer to tell which move caused it.
  constexpr float kTurnsForLooseEnd = 0.9F;
  if (!move.is_discovery) return move.unseen;
  if (moves_of_.size() == 1) return move.unseen * kTurnsForLooseEnd * move.loose_ends;
  const float usual_wait = 0.4F * static_cast<float>(rooms_);  // For a team of four.
  float wait = static_cast<float>(last_round_ - move.round) + usual_wait;
  for (int other = 0; other < std::ssize(first_rounds_); ++other) {
    const int round = first_rounds_[other][move.room];
    if (other != seat && round > 0) wait = std::min(wait, static_cast<float>(round - move.round));
  }
  return move.unseen - wait / usual_wait;
}

}  // namespace castle

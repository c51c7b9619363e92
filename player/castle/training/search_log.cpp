#include "player/castle/training/search_log.h"

#include <algorithm>

namespace castle {

SearchLog::SearchLog(int seats, int rooms)
    : rooms_(rooms), moves_of_(seats), first_rounds_(seats, std::vector<int>(rooms)) {}

void SearchLog::add(int seat, int round, int room) {
  const bool is_discovery =
      room >= 0 && std::all_of(first_rounds_.begin(), first_rounds_.end(),
                               [&](const std::vector<int>& first) { return first[room] == 0; });
  if (room >= 0 && first_rounds_[seat][room] == 0) first_rounds_[seat][room] = round;
  moves_of_[seat].push_back({round, room, is_discovery, unseen_});
  moves_ += unseen_;
  if (is_discovery) unseen_ -= 1 / static_cast<float>(rooms_);
  last_round_ = round;
}

std::vector<float> SearchLog::waste_of(int seat) const {
  std::vector<float> waste(last_round_ + 1);
  for (const Move& move : moves_of_[seat])
    waste[move.round] = move.unseen * (1 - worth(seat, move));
  return waste;
}

float SearchLog::worth(int seat, const Move& move) const {
  if (!move.is_discovery || moves_of_.size() == 1) return move.is_discovery ? 1 : 0;
  const float usual_wait = 0.4F * static_cast<float>(rooms_);  // For a team of four.
  float wait = static_cast<float>(last_round_ - move.round) + usual_wait;
  for (int other = 0; other < std::ssize(first_rounds_); ++other) {
    const int round = first_rounds_[other][move.room];
    if (other != seat && round > 0) wait = std::min(wait, static_cast<float>(round - move.round));
  }
  return std::min(2.0F, wait / usual_wait);
}

}  // namespace castle

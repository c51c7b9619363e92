#include "strategy.h"

void Strategy::arrive(const std::optional<Room>& room) {
  room_ = room;
  if (!room) hands_full_ = false;  // What is carried out stays there.
}

std::string Strategy::choose() {
  if (!room_) return kEnter;
  if (room_->has_frog) return hands_full_ ? kDrop : kGraspFrog;
  // It breaks ties, and frees us from circles among rooms that look alike.
  std::uniform_real_distribution noise(0.0, 1.5);
  std::string best;
  double least_cost = 0;
  for (const std::string& direction : room_->exits) {
    const double cost = uses_[room_->look + go(direction)] + noise(random_);
    if (!best.empty() && cost >= least_cost) continue;
    best = go(direction);
    least_cost = cost;
  }
  return best;
}

void Strategy::remember(const std::string& action) {
  if (action.starts_with("<grasp")) hands_full_ = true;
  if (action.starts_with("<drop")) hands_full_ = false;
  if (room_) ++uses_[room_->look + action];
}

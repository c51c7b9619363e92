// Who was where in a game with no frog, and what each of those moves was worth to the team.
#pragma once

#include <vector>

#include "sim/castle/castle.h"

namespace castle {

class SearchLog {
 public:
  // The castle must outlive it.
  SearchLog(int seats, const Castle& castle);

  // A negative room is the outside.
  void add(int seat, int round, int room);

  // The share of the rooms that nobody has moved into: the chance that the game would still be on.
  [[nodiscard]] float unseen() const { return unseen_; }
  // Each move counts by that chance.
  [[nodiscard]] double moves_for_a_room() const { return 2 * moves_ / rooms_; }
  // By round, how much of a move the seat wasted, times that chance. It may be negative: in a team
  // a new room is worth the rounds that the partners took to get there too, and alone a move is
  // credited with the dead ends that it clears away.
  [[nodiscard]] std::vector<float> waste_of(int seat) const;

 private:
  struct Move {
    int round;
    int room;
    bool is_discovery;
    float unseen;
    float loose_ends;  // How many more the seat has left itself.
  };

  [[nodiscard]] float waste_in(int seat, const Move& move) const;

  [[nodiscard]] float loose_ends_at(int seat, int room) const;
  [[nodiscard]] float loose_ends_around(int seat, int room) const;

  const Castle& castle_;
  int rooms_;
  std::vector<std::vector<Move>> moves_of_;
  std::vector<std::vector<int>> first_rounds_;  // By seat and room. 0 for never.
  float unseen_ = 1;
  double moves_ = 0;
  int last_round_ = 0;
};

}  // namespace castle

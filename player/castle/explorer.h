// play670: finds the frog, carries it out, and leaves notes for its partners on the way.
#pragma once

#include <optional>
#include <vector>

#include "player/castle/player.h"
#include "player/castle/scribe.h"

namespace castle {

class Explorer : public Player {
 public:
  explicit Explorer(std::uint64_t seed, bool uses_paper = true, Judge judge = judge_by_network)
      : navigator_(seed, std::move(judge)) {
    if (uses_paper) scribe_.emplace(seed);
  }

  [[nodiscard]] Action in_room(const RoomView& room) override;
  [[nodiscard]] Action outside() override;
  void follow(const RoomView& room, const Action& action) override;

  [[nodiscard]] Theory theory() const { return navigator_.theory(); }
  [[nodiscard]] const Navigator& navigator() const { return navigator_; }

 private:
  void find_bearings(const RoomView& room);

  Navigator navigator_;
  Hands hands_;
  std::optional<Scribe> scribe_;
  bool passed_frog_ = false;  // For fear of full hands.
  int round_ = 0;             // As far as its own turns tell.

  bool indoors_ = false;
  std::optional<Direction> leaving_by_;
  Sight sight_;
  std::vector<Character> company_;
  int stalls_ = 0;
};

}  // namespace castle

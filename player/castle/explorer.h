// play670: finds the frog, carries it out, and leaves notes for its copies on the way.
#pragma once

#include <optional>
#include <vector>

#include "player/castle/player.h"
#include "player/castle/scribe.h"

namespace castle {

class Explorer : public Player {
 public:
  explicit Explorer(std::uint64_t seed, bool uses_paper = true) : navigator_(seed) {
    if (uses_paper) scribe_.emplace();
  }

  [[nodiscard]] Action in_room(const RoomView& room) override;
  [[nodiscard]] Action outside() override;

  [[nodiscard]] std::optional<Theory> theory() const { return navigator_.theory(); }

 private:
  void find_bearings(const RoomView& room);

  Navigator navigator_;
  Hands hands_;
  std::optional<Scribe> scribe_;
  bool passed_frog_ = false;  // For fear of full hands.

  bool indoors_ = false;
  std::optional<Direction> leaving_by_;
  Sight sight_;
  std::vector<Character> company_;
  int stalls_ = 0;
};

}  // namespace castle

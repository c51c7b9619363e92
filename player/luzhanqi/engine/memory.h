// All that the engine remembers of one seat's game.
#pragma once

#include "player/luzhanqi/network/perception.h"
#include "sim/luzhanqi/repetitions.h"

namespace luzhanqi {

struct Memory {
  Memory(Seat seat, const Setup& setup) : perception(Knowledge(seat, setup)) {}

  void hear(const Event& event) {
    if (const auto ply = perception.hear(event)) {
      repetitions.record(perception.knowledge().arrangement().hash(), ply->outcome);
    }
  }

  Perception perception;
  Repetitions repetitions;
};

}  // namespace luzhanqi

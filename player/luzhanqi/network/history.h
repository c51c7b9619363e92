// The situations that each of one side's pieces has been in, and which of them it moved out of and
// into. Both players can see all of it. Only the belief reads it, so a rollout need not keep it up.
#pragma once

#include <array>

#include "player/luzhanqi/network/kernels.h"
#include "player/luzhanqi/network/perception.h"

namespace luzhanqi {

class History {
 public:
  static constexpr int kTraits = 20;
  // Each trait on any of the side's turns, just before the piece moved, and just after.
  static constexpr int kFeatures = 3 * kTraits;
  // How often each trait held, and padding to fill whole vectors.
  using Counts = std::array<std::uint8_t, 32>;

  explicit History(int side) : side_(side) {}

  // Call it after each ply.
  void follow(const Perception& perception);

  // Logarithms of counts, so that one rare event shows, and a difference of two is a rate.
  [[nodiscard]] std::array<Code, kFeatures> describe(int slot) const;

 private:
  struct Record {
    Counts latest;
    Counts met;
    Counts left;
    Counts entered;
  };

  std::array<Record, kArmySize> records_{};
  int side_;
};

}  // namespace luzhanqi

// An exit that may lead to a new room, and all that the map says about it, as numbers of about 0 to
// 1 for a network to weigh.
#pragma once

#include <array>

#include "player/castle/map.h"

namespace castle {

struct Prospect {
  enum Feature : std::uint8_t {
    // The situation, which is the same for every prospect:
    kOne,
    kKnownRooms,
    kFloors,
    kFill,  // Of the largest wing's box.
    kWalls,
    kWingShare,
    kNewEntrance,
    kHearsayShare,
    kRimKnown,  // The share of the rooms at that box's sides, where jumps land.
    // The walk and the exit:
    kDistance,
    kIsHere,
    kIsNextDoor,
    kIsJump,
    kChanceOutside,
    kIsStairs,
    kOtherExits,  // Unexplored ones, of the same room.
    // The cell behind it:
    kDoorsIn,
    kOpenSides,
    kOpenStairs,
    kDeadEnd,
    kDeadEndAfterNext,
    kOnwardToFrontier,
    kTightestOnward,
    kWidestOnward,
    kAtWall,
    kNearWall,
    kKnownAround,
    kPocket,  // How few unexplored cells it is shut in with.
    // What there is to fall back on, one, two and three doors from that cell:
    kFallback1,
    kFallback2,
    kFallback3,
    kFallbackOut,
    kOutwards,  // From where this trip began.
    kFromHome,
    kFromCentre,
    // What partners say:
    kIsHearsay,
    kStaleness,
    kHearsayAround,
    kClaimNear,
    kClaimWide,
    kTowardsClaims,
    kIsRumoured,
    kRumoursAround,
    kFeatureCount
  };
  using Features = std::array<float, kFeatureCount>;

  int room;
  Direction exit;
  int distance;
  Features features{};
};

// The features that all prospects share in this round.
[[nodiscard]] Prospect::Features situation_of(const Map& map);
// Adds the rest to those.
void describe(Prospect& prospect, const Map& map, int round);

}  // namespace castle

// An exit that may lead to a new room, and all that the map says about it, as numbers of about 0 to
// 1 for a network to weigh.
#pragma once

#include <array>
#include <span>
#include <vector>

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
    kPocket,          // How few unexplored cells it is shut in with,
    kPocketDoors,     // and how many doors they have.
    kOnwardHidden,    // Of the cells beside it, those that only it may lead to,
    kOnwardStranded,  // those that are dead ends,
    kOnwardNarrow,    // and those with one way on.
    kNarrow,          // The chance that it has one way on itself.
    kTrap,            // The turns that a dead end is likely to waste.
    kTrapAfterNext,
    kCluster,  // How near the other prospects are.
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
  static constexpr std::size_t kSituation = kDistance;  // So many features are shared.
  using Features = std::array<float, kFeatureCount>;

  int room;
  Direction exit;
  int distance;
  Point cell;  // Behind the exit.
  double chance_outside;
  Features features{};
};

// Reads the features of prospects from a map.
class Surveyor {
 public:
  // The prospects are in the player's wing.
  void describe(std::span<Prospect> prospects, const Map& map, int round);

 private:
  class Survey;

  std::vector<std::uint32_t> marks_;  // By room: the latest walk to have passed it.
  std::uint32_t walks_ = 0;
};

}  // namespace castle

// Makes sure that no process of a player's is left over: after its game, or after `kill -9` of the
// referee.
#pragma once

#include <sys/resource.h>
#include <sys/types.h>

#include <atomic>

namespace host {

// One player's entry in the list of process groups that a small watchdog process ends if the
// referee dies. The first entry starts the watchdog, and makes the referee adopt orphans.
class WatchedGroup {
 public:
  WatchedGroup();
  ~WatchedGroup();
  WatchedGroup(const WatchedGroup&) = delete;
  WatchedGroup& operator=(const WatchedGroup&) = delete;

  // Called by the new child itself, so that it is listed before it can start anything.
  void lead_group() const noexcept;

 private:
  std::atomic<pid_t>* entry_;
  rlim_t mark_;
};

// Ends what players that are gone have left behind, also outside their groups (setsid). A running
// player adopts its own orphans, so whatever the referee has adopted belongs to no running player.
void end_strays();

}  // namespace host

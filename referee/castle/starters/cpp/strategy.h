// All of the player's choices. Start here, and prove each change with `referee compare`.
#pragma once

#include <cstdint>
#include <map>
#include <random>

#include "messages.h"

// Takes the exit that it has taken least. It has no map yet, and reads no notes.
class Strategy {
 public:
  explicit Strategy(std::uint64_t seed) : random_(seed) {}

  void arrive(const std::optional<Room>& room);
  std::string choose();
  // Hears of every action that we send, also of those that we were given.
  void remember(const std::string& action);

 private:
  std::mt19937_64 random_;
  std::optional<Room> room_;  // Nothing while we are outside.
  bool hands_full_ = false;
  std::map<std::string, int> uses_;  // By a room's look and an action.
};

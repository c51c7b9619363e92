// What a run is to play, as its run.json records it.
#pragma once

#include <cstdint>
#include <filesystem>
#include <map>
#include <string>
#include <vector>

#include "base/json.h"

namespace arena {

using GameNumber = std::int64_t;  // From 1, across all shards.

inline constexpr GameNumber kMostGames = 1'000'000'000;
inline constexpr int kMostShards = 100'000;
inline constexpr int kMostJobs = 1024;

struct Shard {
  int index = 1;
  int count = 1;

  // Reads "I/N". Throws std::invalid_argument.
  [[nodiscard]] static Shard parse(const std::string& text);
  [[nodiscard]] std::string name() const;
};

struct Plan {
  std::string kind;      // Such as "match".
  std::string settings;  // A JSON object: all else that decides the games. Shards agree on it.
  GameNumber games = 0;  // In the whole run.
  int group = 1;         // So many games in a row stay in one shard: 2 for pairs.

  Shard shard{};
  int merged_shards = 1;                          // How many shards a merged run was cut into.
  int jobs = 0;                                   // As the user chose; 0 leaves it to the machine.
  std::filesystem::path directory{};              // Where the players' commands are run from.
  std::map<std::string, std::string> programs{};  // The digest of each player file, by path.
  std::vector<std::string> earlier_stamps{};      // Of the plans that it has grown from.

  // The index of the shard that plays `game` when there are `count` shards.
  [[nodiscard]] int shard_of(GameNumber game, int count) const;
  [[nodiscard]] bool holds(GameNumber game) const;
  // How many of the games are this shard's.
  [[nodiscard]] GameNumber size() const;
  [[nodiscard]] base::Document read_settings() const;
};

[[nodiscard]] std::string format_plan(const Plan& plan);
// Throws, saying what is wrong with the document.
[[nodiscard]] Plan read_plan(const base::Document& document);

// The first way in which the two are not parts of one run, or nothing if they are.
[[nodiscard]] std::string first_difference(const Plan& one, const Plan& other);

}  // namespace arena

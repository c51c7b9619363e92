// All that decides the games of `referee castle`: the teams, the castles, the options and the seed.
#pragma once

#include <optional>
#include <vector>

#include "referee/arena/plan.h"
#include "referee/arena/rota.h"
#include "referee/arena/statistics/sprt.h"
#include "referee/isolation/isolation.h"
#include "replays/castle/replay.h"
#include "sim/castle/generator.h"

namespace castle {

inline constexpr int kMostTeams = 500;

// A team of so many of one player, and that player's name again.
[[nodiscard]] Team copies_of(const Entrant& player, int copies);
[[nodiscard]] std::string name_of_copies(const Team& team);

struct Settings {
  std::vector<Team> teams;  // They play the same castles. One or two, unless `each_alone`.
  Blueprint blueprint;
  std::optional<Castle> castle;  // For every game, in the place of generated ones.
  GameOptions options;
  std::uint64_t seed = 0;
  std::optional<arena::Sprt> sprt{};  // Of the first team's lead.
  bool each_alone = false;            // Each team is one player or its copies, and they are ranked.
  std::vector<arena::Extent> earlier{};  // In teams and castles, before each addition to the run.

  // Which team plays which castle, for each game of a run.
  [[nodiscard]] arena::Rota rota() const;
  [[nodiscard]] Castle castle_for(std::uint64_t game_seed) const;
  [[nodiscard]] isolation::Entrants entrants() const;
  // A game that is yet to be played.
  [[nodiscard]] Replay unplayed(std::size_t team, std::uint64_t game_seed) const;
  [[nodiscard]] Replay unplayed_game(arena::GameNumber game) const;  // In a run.

  // A run in which each team plays `castles` castles. The teams' games alternate.
  [[nodiscard]] arena::Plan plan(arena::GameNumber castles) const;
  [[nodiscard]] static Settings of(const arena::Plan& plan);
};

}  // namespace castle

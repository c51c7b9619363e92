// The options of `referee castle` that decide its games: teams, castles, rules and clocks.
#pragma once

#include <string>
#include <vector>

#include "referee/castle/settings.h"
#include "referee/cli/player_options.h"

namespace cli {

[[nodiscard]] castle::GameOptions castle_game_options(const PlayerOptions& players,
                                                      const castle::Rules& rules = {});

class CastleOptions {
 public:
  void add_to(CLI::App& command);
  // For a command that reads the players' options itself: the copies, the generator and the rules.
  void add_own_to(CLI::App& command);
  void set_players(const PlayerOptions& players) { players_ = players; }

  // With no team at all only if `teamless` allows it. Throws for options that make no sense.
  [[nodiscard]] castle::Settings settings(bool teamless) const;

 private:
  void add_generator_options(CLI::App& command);
  [[nodiscard]] castle::Team copies_of(const std::vector<NamedPlayer>& players) const;

  PlayerOptions players_;
  std::vector<std::string> rivals_;
  std::vector<std::string> rival_names_;
  bool each_alone_ = false;
  int copies_ = 1;
  std::string castle_file_;
  castle::Blueprint blueprint_;
  castle::Rules rules_;
};

}  // namespace cli

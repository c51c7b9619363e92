// The options of every command that plays Luzhanqi.
#pragma once

#include "referee/cli/options.h"
#include "referee/cli/roster.h"
#include "replays/luzhanqi/replay.h"

namespace cli {

class LuzhanqiOptions {
 public:
  // The players, --players, --name, --time/move, --time/move-of, --startup, --margin, --max-quiet,
  // --seed, --seed-players and --confine.
  void add_to(CLI::App& command);

  // With their names and times. Throws unless there are from `fewest` to `most`.
  [[nodiscard]] std::vector<luzhanqi::Entrant> entrants(std::size_t fewest, std::size_t most) const;
  [[nodiscard]] const luzhanqi::GameOptions& game() const { return game_; }
  [[nodiscard]] std::uint64_t seed() const { return seed_; }

 private:
  Roster roster_;
  std::chrono::nanoseconds time_per_move_ = luzhanqi::Entrant().time_per_move;
  std::vector<std::string> own_times_;
  luzhanqi::GameOptions game_;
  std::uint64_t seed_ = 0;
};

}  // namespace cli

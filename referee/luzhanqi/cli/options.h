// The options of every command that plays Luzhanqi.
#pragma once

#include "referee/cli/player_options.h"
#include "referee/luzhanqi/cli/book.h"
#include "replays/luzhanqi/replay.h"

namespace cli {

class LuzhanqiOptions {
 public:
  void add_to(CLI::App& command);
  // For a command that reads the players' options itself: only Luzhanqi's own, such as --max-quiet.
  void add_own_to(CLI::App& command);
  // --setups, for a command that plays by setups().
  void add_book_to(CLI::App& command);
  // --adjudicate and --play-on.
  void add_adjudication_to(CLI::App& command);
  void set_players(const PlayerOptions& players) { players_ = players; }

  // With their names and times. Throws unless there are from `fewest` to `most`.
  [[nodiscard]] std::vector<luzhanqi::Entrant> entrants(std::size_t fewest, std::size_t most) const;
  // The players decide the rules, if none are given.
  [[nodiscard]] luzhanqi::GameOptions game(std::span<const luzhanqi::Entrant> entrants) const;
  [[nodiscard]] std::uint64_t seed() const { return players_.seed; }
  [[nodiscard]] const std::vector<NamedSetup>& setups() const { return setups_; }

 private:
  PlayerOptions players_;
  std::optional<luzhanqi::Rules> rules_;
  std::optional<int> max_quiet_;
  bool adjudicates_ = false;
  luzhanqi::Adjudication adjudication_;
  std::vector<NamedSetup> setups_;
  luzhanqi::GameOptions game_;  // But for the rules.
};

// --paired and --unpaired, of which the last holds.
void add_paired_option(CLI::App& command, bool& paired);

}  // namespace cli

// The options of the commands that go through many games, and of those that question a player.
#pragma once

#include <limits>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "referee/cli/games.h"
#include "referee/isolation/settings.h"
#include "referee/study/walk.h"

namespace cli {

// Throws if the game offers none.
[[nodiscard]] const study::GameStudy& study_of(const GameSupport& game);

class StudyOptions {
 public:
  // Replay files, folders of them and run folders, and --game.
  void add_replays_to(CLI::App& command);
  // --player, --nodes and --jobs.
  void add_to(CLI::App& command);
  // --games, without which every game is analysed.
  void add_limit_to(CLI::App& command);
  void set_run(const std::string& folder) { paths_ = {folder}; }

  // The game of the first replay. The others must be of the same.
  [[nodiscard]] const GameSupport& game(const Games& games) const;
  // It refers to this and to the `games`. Throws if the game has no analysis that is asked for.
  [[nodiscard]] study::Scope scope(const Games& games, bool analyse) const;

 private:
  [[nodiscard]] base::Document read(const std::string& path) const;
  void visit_replays(const Games& games, const study::ReplayVisitor& visit) const;

  std::vector<std::string> paths_;
  std::int64_t game_ = 0;
  std::string player_;
  std::optional<std::uint64_t> nodes_;
  std::int64_t analysed_games_ = std::numeric_limits<std::int64_t>::max();
  int jobs_ = 0;
  mutable std::map<std::string, base::Document> piped_;  // A pipe can be read only once.
};

class AskedPlayer {
 public:
  // The player as the next positional argument, its clocks, its seed and its isolation.
  void add_to(CLI::App& command);
  [[nodiscard]] study::Player player() const;
  [[nodiscard]] study::Terms terms() const;
  [[nodiscard]] const isolation::Settings& isolation() const { return isolation_; }

 private:
  const CLI::App* command_ = nullptr;
  std::string spec_;
  std::chrono::nanoseconds time_per_move_{};
  std::chrono::nanoseconds startup_{};
  std::chrono::nanoseconds margin_{};
  std::uint64_t seed_ = 0;
  bool confine_ = false;
  isolation::Settings isolation_;
};

}  // namespace cli

// The team's project that a command is called in: its folder, its game, and how it is built.
#pragma once

#include <filesystem>

#include "referee/cli/games.h"
#include "referee/project/project.h"

namespace cli {

struct TeamProject {
  std::filesystem::path folder;  // Absolute, with no link on the way.
  const GameSupport* game;
  Assignment assignment;
  std::string game_flag;       // For `referee check`. Empty for the game that needs none.
  project::Settings given;     // On the command line.
  project::Settings settings;  // Those, and the folder's own.

  [[nodiscard]] project::Recipe recipe() const;
  // The arguments of the game's subcommand for a run of `first` against `second`.
  [[nodiscard]] std::vector<std::string> sides(const std::string& first,
                                               const std::string& second) const;
};

class ProjectOptions {
 public:
  enum class Search { Here, Upwards };

  // --project, --build, --run, and a flag for each game but the first.
  void add_to(CLI::App& command, const Games& games);

  // Upwards, it is the nearest folder of the repository that looks like a player's.
  [[nodiscard]] TeamProject find(Search search = Search::Upwards) const;

 private:
  [[nodiscard]] std::filesystem::path folder_above(const std::filesystem::path& start) const;
  [[nodiscard]] const GameSupport& game_of(const std::filesystem::path& folder,
                                           const project::Settings& settings) const;

  std::vector<const GameSupport*> games_;  // Those with an assignment.
  std::string folder_;
  project::Settings given_;
};

// With the user's own rights and environment, or else walled in as a grader would have it. Throws,
// with the build's output, if it fails. `what` is built: "the working tree".
enum class Walls { None, AsGraded };
void build_or_explain(const std::filesystem::path& folder, const std::string& command,
                      const std::string& what, Walls walls = Walls::None);

// `action`, but after Ctrl-C it ends as interrupted, whatever that has made it throw.
[[nodiscard]] Action interruptible(Action action);

}  // namespace cli

// referee build
#include <iostream>

#include "referee/cli/subcommands.h"
#include "referee/cli/team_project.h"

namespace cli {

Action define_build(CLI::App& command, const Games& games) {
  const auto options = std::make_shared<ProjectOptions>();
  options->add_to(command, games);
  return interruptible([options] {
    const TeamProject team = options->find();
    const project::Recipe recipe = team.recipe();
    build_or_explain(team.folder, recipe.build, "the player");
    std::cout << project::player_in(team.folder, recipe.run) << '\n';
    return Status::Done;
  });
}

}  // namespace cli

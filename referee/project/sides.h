// The two players of a comparison, the working tree's and a revision's, each built in a copy.
#pragma once

#include "referee/project/build_store.h"
#include "referee/project/project.h"

namespace project {

struct Side {
  std::string name;
  std::string player;  // As on the command line.
  KeptBuild build;     // The player is there for as long as this is.
};

struct Sides {
  Side working;
  Side revision;
};

struct PlayerFolder {
  std::filesystem::path path;
  std::string_view program;
  Settings given;  // They hold for both sides. Otherwise each goes by its own file.
};

// Runs `command` in `folder`, and throws if it fails. `what` is built: "the working tree".
using Builder = std::function<void(const std::filesystem::path& folder, const std::string& command,
                                   const std::string& what)>;

// The whole repository is copied, since a player in a subfolder may use what lies beside it.
[[nodiscard]] Sides build_sides(const PlayerFolder& folder, const std::string& revision,
                                const Builder& builder);

}  // namespace project

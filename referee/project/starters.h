// The players that a team can start from. They are compiled in, from referee/GAME/starters/.
#pragma once

#include <span>
#include <string_view>

namespace project {

struct StarterFile {
  std::string_view game;
  std::string_view language;
  std::string_view path;
  std::string_view text;
};

[[nodiscard]] std::span<const StarterFile> starter_files();

}  // namespace project

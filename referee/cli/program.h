// A whole referee program, for the games that it is given.
#pragma once

#include <vector>

namespace cli {

class GameSupport;

// All of main(). The first game is the one that `check` takes unless told otherwise.
[[nodiscard]] int run_referee(const std::vector<const GameSupport*>& games, int argc, char** argv);

}  // namespace cli

#include "player/castle/builtins.h"

#include <stdexcept>

#include "player/castle/baselines.h"
#include "player/castle/explorer.h"

namespace castle {

std::unique_ptr<Player> make_player(std::string_view description, std::uint64_t seed) {
  if (description == "explorer" || description == "explorer,paper=on") {
    return std::make_unique<Explorer>(seed);
  }
  if (description == "explorer,paper=off") return std::make_unique<Explorer>(seed, false);
  if (description == "dfs") return make_depth_first(seed);
  if (description == "random") return make_random_walker(seed);
  if (description == "liar") return make_liar(seed);
  throw std::invalid_argument(
      "the castle's built-in players are explorer, \"explorer,paper=off\", dfs, random and liar");
}

}  // namespace castle

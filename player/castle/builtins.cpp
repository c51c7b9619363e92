#include "player/castle/builtins.h"

#include <stdexcept>

#include "player/castle/explorer.h"
#include "player/castle/sparring/sparring.h"

namespace castle {

std::unique_ptr<Player> make_player(std::string_view description, std::uint64_t seed) {
  const std::string_view name = description.substr(0, description.find(','));
  const std::string_view option = description.substr(name.size());
  const bool uses_paper = option.empty() || option == ",paper=on";
  if (uses_paper || option == ",paper=off") {
    if (name == "explorer") return std::make_unique<Explorer>(seed, uses_paper);
    if (name == "stranger") return make_stranger(seed, uses_paper);
  }
  if (description == "dfs") return make_depth_first(seed);
  if (description == "random") return make_random_walker(seed);
  if (description == "liar") return make_liar(seed);
  throw std::invalid_argument(
      "the castle's built-in players are explorer and stranger, which both take \",paper=off\", "
      "dfs, random and liar");
}

}  // namespace castle

#include "player/castle/sight.h"

#include <algorithm>

#include "sim/random.h"

namespace castle {

// FNV-1a.
std::uint64_t hash_text(std::string_view text) {
  std::uint64_t hash = 0xcbf29ce484222325;
  for (const unsigned char c : text) hash = (hash ^ c) * 0x100000001b3;
  return hash;
}

Sight sight_of(const RoomView& room) {
  Sight sight;
  for (const Direction exit : room.exits) sight.exits |= 1 << index(exit);
  sight.look = sim::Random::derive(hash_text(room.purpose), sight.exits);
  // A sum, because characteristics come in any order.
  for (const std::string& text : room.characteristics) {
    sight.look += sim::Random::derive(hash_text(text), 64);
  }
  return sight;
}

bool has_other_player(const std::vector<Character>& characters) {
  return std::any_of(characters.begin(), characters.end(), [](const Character& one) {
    const auto says = [&](const char* word) {
      return one.description.find(word) != std::string::npos;
    };
    return one.species == Species::Peon && (says("player") || says("team"));
  });
}

}  // namespace castle

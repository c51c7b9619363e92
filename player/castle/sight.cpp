#include "player/castle/sight.h"

#include "sim/random.h"

namespace castle {

// FNV-1a.
std::uint64_t hash_text(std::string_view text) {
  std::uint64_t hash = 0xcbf29ce484222325;
  for (const unsigned char c : text) hash = (hash ^ c) * 0x100000001b3;
  return hash;
}

std::uint64_t passage_of(Sight from, const Step& step) {
  return (step.sight ? step.sight->key() : 0) +
         (step.via ? sim::Random::derive(from.key(), index(*step.via)) : 0);
}

Sight sight_of(const RoomView& room) {
  Sight sight{sim::Random::derive(hash_text(room.purpose), 0)};
  // A sum, because characteristics come in any order.
  for (const std::string& text : room.characteristics) {
    sight.look += sim::Random::derive(hash_text(text), 1);
  }
  sight.look %= kLooks;
  for (const Direction exit : room.exits) sight.exits |= exit_bit(exit);
  return sight;
}

}  // namespace castle

// The generator's words and contents: what rooms look like, and what and who is in them.
#pragma once

#include "sim/castle/castle.h"
#include "sim/random.h"

namespace castle {

// Gives each room a purpose and characteristics that no other has, and that betray no position.
void describe_rooms(Castle& castle, sim::Random& random);
// Items and characters, one frog and one dragon.
void fill_rooms(Castle& castle, sim::Random& random);
// What the second edition adds: a stock phrase on each paper, and exactly one prince.
void finish_as_in_2008(Castle& castle, sim::Random& random);
// Whether this is paper that says something other than a stock phrase.
[[nodiscard]] bool is_written_on(const Item& item);
// One of the ten words that describe residents and players alike.
[[nodiscard]] std::string any_description(sim::Random& random);
void make_look_alikes(Castle& castle, double share, sim::Random& random);

}  // namespace castle

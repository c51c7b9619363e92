#include "player/castle/sparring/walker.h"

#include "player/castle/sparring/sparring.h"

namespace castle {

Action Walker::in_room(const RoomView& room) {
  hands_.observe(room);
  if (leaving_by_ || !indoors_) record({std::exchange(leaving_by_, {}), sight_of(room)});
  indoors_ = true;
  if (std::optional<Action> action = use_hands(room)) return *action;
  leaving_by_ = choose_exit(room);
  return Action::exit(*leaving_by_);
}

Action Walker::outside() {
  hands_.observe_outside();
  if (leaving_by_) record({std::exchange(leaving_by_, {}), std::nullopt});
  indoors_ = false;
  return {Verb::Enter};
}

std::unique_ptr<Player> make_random_walker(std::uint64_t seed) {
  return std::make_unique<Walker>(seed);
}

}  // namespace castle

#include "player/castle/sparring/walker.h"

#include "player/castle/sparring/sparring.h"

namespace castle {

Action Walker::in_room(const RoomView& room) {
  hands_.observe(room);
  arrive(room);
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

void Walker::follow(const RoomView& room, const Action& action) {
  arrive(room);
  hands_.follow(action);
  if (action.verb == Verb::Exit) leaving_by_ = action.direction;
}

void Walker::arrive(const RoomView& room) {
  if (leaving_by_ || !indoors_) record({std::exchange(leaving_by_, {}), sight_of(room)});
  indoors_ = true;
}

std::unique_ptr<Player> make_random_walker(std::uint64_t seed) {
  return std::make_unique<Walker>(seed);
}

}  // namespace castle

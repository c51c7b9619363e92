#include "player/castle/explorer.h"

#include <algorithm>

namespace castle {
namespace {

constexpr int kMostStalls = 12;  // Longer than anyone who lives is knocked out.

// Nothing marks a player, but a peon that keeps up from room to room is likely to be one.
bool has_same_peon(const std::vector<Character>& now, const std::vector<Character>& before) {
  return std::any_of(now.begin(), now.end(), [&](const Character& one) {
    return one.species == Species::Peon && std::count(before.begin(), before.end(), one) > 0;
  });
}

}  // namespace

Action Explorer::in_room(const RoomView& room) {
  ++round_;
  hands_.observe(room);
  find_bearings(room);
  if (std::optional<Action> action = hands_.reach_for_frog(room)) return *action;
  passed_frog_ = passed_frog_ || has_frog(room);
  if (scribe_) {
    scribe_->read(room, navigator_, round_);
    if (std::optional<Action> action = scribe_->act(room, navigator_, hands_, round_))
      return *action;
  }
  leaving_by_ = navigator_.next_exit(hands_.need_to_leave() ? Goal::Escape : Goal::Explore, round_);
  return Action::exit(*leaving_by_);
}

void Explorer::follow(const RoomView& room, const Action& action) {
  ++round_;
  find_bearings(room);
  if (scribe_) scribe_->read(room, navigator_, round_);
  hands_.follow(action);
  // A map says nothing of the frog, so one that was left behind has to be found anew.
  if (action.verb == Verb::Exit) {
    leaving_by_ = action.direction;
    passed_frog_ = passed_frog_ || has_frog(room);
  }
}

Action Explorer::outside() {
  ++round_;
  hands_.observe_outside();
  if (leaving_by_) navigator_.record({std::exchange(leaving_by_, std::nullopt), std::nullopt});
  if (std::exchange(passed_frog_, false)) navigator_.forget();
  indoors_ = false;
  return {Verb::Enter};
}

void Explorer::find_bearings(const RoomView& room) {
  const Sight sight = sight_of(room);
  const bool same_look = indoors_ && sight == sight_;
  // A referee may ignore a hurt player's exit. The same room with the same company is that.
  const bool stalled = leaving_by_ && same_look && !company_.empty() && room.characters == company_;
  stalls_ = stalled ? stalls_ + 1 : 0;
  const bool moved = leaving_by_ ? !stalled || stalls_ > kMostStalls : !same_look;
  if (moved) navigator_.record({leaving_by_, sight});
  // Of two who walk together, only the first to move sees the other, so only one turns aside.
  if (moved && has_same_peon(room.characters, company_)) navigator_.give_way();
  leaving_by_.reset();
  indoors_ = true;
  sight_ = sight;
  company_ = room.characters;
}

}  // namespace castle

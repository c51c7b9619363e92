#include "player/castle/hands.h"

#include <algorithm>

namespace castle {
namespace {

bool has_peon(const RoomView& room) {
  return std::any_of(room.characters.begin(), room.characters.end(),
                     [](const Character& one) { return one.species == Species::Peon; });
}

}  // namespace

bool has_frog(const RoomView& room) {
  return std::find(room.items.begin(), room.items.end(), Item{ItemKind::Frog}) != room.items.end();
}

void Hands::observe(const RoomView& room) {
  // There is one frog, so whoever sees it does not hold it.
  if (state_ == State::Frog && has_frog(room)) state_ = State::Empty;
  if (state_ != State::Grasping && state_ != State::Dropping) return;

  const int change = count_twins(room) - twins_before_;
  const bool rival = rival_before_ || has_peon(room);
  if (state_ == State::Dropping ? change > 0 : change == 0 && !rival) {
    state_ = State::Empty;
  } else if (change == (state_ == State::Dropping ? 0 : -1) && !rival) {
    state_ = State::Paper;
  } else {
    state_ = State::Unsure;  // The paper may be in these hands, or in another peon's.
  }
}

std::optional<Action> Hands::reach_for_frog(const RoomView& room) {
  if (!has_frog(room) || need_to_leave()) return std::nullopt;
  if (hold_paper()) return drop(room);
  state_ = State::Frog;
  return Action::grasp({ItemKind::Frog});
}

Action Hands::take_paper(const RoomView& room, const Item& paper) {
  text_grasped_ = text_written_ = paper.text;
  return attempt(State::Grasping, Action::grasp(paper), room);
}

Action Hands::write(std::string text) {
  text_written_ = text;
  return Action::write(std::move(text));
}

Action Hands::drop(const RoomView& room) { return attempt(State::Dropping, {Verb::Drop}, room); }

Action Hands::attempt(State state, Action action, const RoomView& room) {
  state_ = state;
  twins_before_ = count_twins(room);
  rival_before_ = has_peon(room);
  return action;
}

int Hands::count_twins(const RoomView& room) const {
  return static_cast<int>(
      std::count_if(room.items.begin(), room.items.end(), [&](const Item& item) {
        return item.kind == ItemKind::Paper &&
               (item.text == text_grasped_ || item.text == text_written_);
      }));
}

}  // namespace castle

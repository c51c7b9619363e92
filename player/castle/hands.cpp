#include "player/castle/hands.h"

#include <algorithm>

namespace castle {
namespace {

bool has_peon(const RoomView& room) {
  return std::any_of(room.characters.begin(), room.characters.end(),
                     [](const Character& one) { return one.species == Species::Peon; });
}

int count_papers(const RoomView& room) {
  return static_cast<int>(std::count_if(room.items.begin(), room.items.end(), [](const Item& item) {
    return item.kind == ItemKind::Paper;
  }));
}

}  // namespace

bool has_frog(const RoomView& room) {
  return std::find(room.items.begin(), room.items.end(), Item{ItemKind::Frog}) != room.items.end();
}

void Hands::observe(const RoomView& room) {
  // There is one frog, so whoever sees it does not hold it.
  if (state_ == State::Frog && has_frog(room)) state_ = State::Empty;
  if (state_ != State::Grasping && state_ != State::Dropping) return;

  const int change = count_papers(room) - papers_before_;
  const bool rival = rival_before_ || has_peon(room);
  if (state_ == State::Grasping) {
    state_ = change == -1 && !rival ? State::Paper : State::Unsure;
  } else if (rival ? count_twins(room) > twins_before_ : change > 0) {
    state_ = State::Empty;
  } else {
    // Only someone's blow can explain a drop that had no effect.
    state_ = change == 0 && !rival && !room.characters.empty() ? State::Paper : State::Unsure;
  }
}

std::optional<Action> Hands::reach_for_frog(const RoomView& room) {
  if (state_ == State::Burden) {
    state_ = State::Empty;
    return Action{Verb::Drop};
  }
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

void Hands::follow(const Action& action) {
  if (action.verb == Verb::Drop) state_ = State::Empty;
  if (action.verb == Verb::Write) text_written_ = action.item.text;
  if (action.verb != Verb::Grasp) return;
  text_grasped_ = text_written_ = action.item.text;
  state_ = action.item.kind == ItemKind::Frog    ? State::Frog
           : action.item.kind == ItemKind::Paper ? State::Paper
                                                 : State::Burden;
}

Action Hands::attempt(State state, Action action, const RoomView& room) {
  state_ = state;
  papers_before_ = count_papers(room);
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

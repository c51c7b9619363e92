#include "sim/castle/game.h"

#include <algorithm>

#include "sim/castle/fights.h"
#include "sim/castle/residents.h"

namespace castle {

int default_max_rounds(int rooms, int players) {
  constexpr int kMostTurns = 400'000;
  return std::min(5000 + 50 * rooms, kMostTurns / players);
}

Game::Game(const Castle& castle, int players, Rules rules, std::uint64_t seed)
    : world_(castle, players, seed, rules.edition),
      rules_(rules),
      seed_(seed),
      standings_(players),
      playing_(players) {
  if (rules_.max_rounds == 0) {
    rules_.max_rounds = default_max_rounds(static_cast<int>(castle.rooms.size()), players);
  }
}

Prompt Game::prompt(int seat) const {
  Prompt fresh;
  update_prompt(seat, fresh);
  return fresh;
}

void Game::update_prompt(int seat, Prompt& prompt) const {
  const Standing& own = standings_[seat];
  if (own.fate != Fate::Playing) {
    prompt = GameOver{own.reason + " Moves: " + std::to_string(own.moves) +
                      ". Treasure: " + std::to_string(own.treasure) + "."};
  } else if (world_.beings[seat].room == kOutside) {
    prompt = Outside{};
  } else {
    auto* const earlier = std::get_if<RoomView>(&prompt);
    update_view(seat, earlier != nullptr ? *earlier : prompt.emplace<RoomView>());
  }
}

void Game::update_view(int seat, RoomView& view) const {
  const int id = world_.beings[seat].room;
  const Room& room = world_.castle().rooms[id];
  view.purpose = room.purpose;
  view.characteristics = room.characteristics;
  view.items = world_.items[id];
  view.characters.clear();
  view.places.reset();
  for (const int other : world_.occupants(id)) {
    const Being& being = world_.beings[other];
    if (other != seat)
      view.characters.insert(view.characters.end(), being.listings, being.character);
  }
  view.exits.clear();
  for (const Direction direction : Each(room.exits())) view.exits.push_back(direction);
  sim::Random order(sim::Random::derive(~seed_, turns_));
  order.shuffle(view.characteristics);
  order.shuffle(view.exits);
  if (rules_.edition != Edition::First) {
    const int traits = static_cast<int>(view.characteristics.size());
    view.places = {order.between(0, traits), order.between(0, traits + 1)};
  }
}

std::optional<std::string> Game::objection(const Action& action) const {
  const Being& peon = world_.beings[to_move_];
  const bool for_outside = action.verb == Verb::Stop || action.verb == Verb::Enter;
  if (for_outside != (peon.room == kOutside)) {
    return name_of(action.verb) + (for_outside ? " while indoors" : " while outside");
  }
  if (action.verb == Verb::Exit &&
      world_.castle().rooms[peon.room].door(action.direction) == kNoDoor) {
    return "this room has no exit " + name_of(action.direction);
  }
  if (action.verb == Verb::Grasp) {
    if (peon.held) return "grasp with full hands";
    const std::vector<Item>& items = world_.items[peon.room];
    if (std::find(items.begin(), items.end(), action.item) == items.end()) {
      return "this room has no such " + name_of(action.item.kind);
    }
  }
  if (action.verb == Verb::Drop && !peon.held) return "drop with empty hands";
  if (action.verb == Verb::Write) {
    if (!peon.holds(ItemKind::Paper)) return "write without holding paper";
    if (action.item.text.size() > kMaxTextLength) {
      return "a paper holds at most " + std::to_string(kMaxTextLength) + " characters";
    }
  }
  return std::nullopt;
}

void Game::play(const Action& action) {
  begin_turn();
  ++standings_[to_move_].moves;
  carry_out(action);
  bury_dead();
  pass_turn();
}

void Game::reject(const std::string& cause) {
  ++standings_[to_move_].mistakes;
  if (std::exchange(warned_, true) || rules_.strict) return expel(Fate::Deranged, cause);
  begin_turn();
}

void Game::expel(Fate fate, const std::string& cause) {
  begin_turn();
  retire(to_move_, fate,
         (fate == Fate::Deranged ? "You are deranged: " : "You are out: ") + cause + ".");
  pass_turn();
}

void Game::cut_short(const std::string& cause) {
  begin_turn();
  end_for_all(Fate::RoundLimit, "The frog is still inside, and " + cause + ".");
  pass_turn();
}

void Game::begin_turn() {
  ++turns_;
  world_.events.clear();
}

void Game::carry_out(const Action& action) {
  const int seat = to_move_;
  Being& peon = world_.beings[seat];
  switch (action.verb) {
    case Verb::Stop:
      return retire(seat, Fate::Stopped, "You gave up, and the frog is still inside.");
    case Verb::Enter:
      return world_.enter(seat);
    case Verb::Exit:
      world_.move(seat, world_.castle().rooms[peon.room].door(action.direction));
      if (peon.room == kOutside) leave_castle();
      return;
    case Verb::Grasp: {
      std::vector<Item>& items = world_.items[peon.room];
      items.erase(std::find(items.begin(), items.end(), action.item));
      peon.held = action.item;
      return;
    }
    case Verb::Drop: {
      const bool treasure = peon.holds(ItemKind::Treasure);
      world_.drop(seat);
      if (treasure) offer_treasure(world_, seat);
      return;
    }
    case Verb::Write:
      peon.held = action.item;
      return;
    case Verb::Assault:
      return assault(world_, seat);
  }
}

// Whatever is carried out is deposited.
void Game::leave_castle() {
  const std::optional<Item> item = std::exchange(world_.beings[to_move_].held, std::nullopt);
  if (!item) return;
  if (item->kind == ItemKind::Treasure) standings_[to_move_].treasure += item->value;
  if (item->kind != ItemKind::Frog) return;
  rescuer_ = to_move_;
  end_for_all(Fate::Rescued, "Player " + std::to_string(to_move_ + 1) +
                                 " rescued the frog in round " + std::to_string(round_) + ".");
}

void Game::retire(int seat, Fate fate, std::string reason) {
  standings_[seat].fate = fate;
  standings_[seat].reason = std::move(reason);
  --playing_;
  // At the end of the whole game, everyone stays where they are.
  if (fate != Fate::Rescued && fate != Fate::RoundLimit) world_.remove(seat);
}

void Game::end_for_all(Fate fate, const std::string& reason) {
  for (int seat = 0; seat < world_.players(); ++seat) {
    if (standings_[seat].fate == Fate::Playing) retire(seat, fate, reason);
  }
}

void Game::bury_dead() {
  for (const Event& event : world_.events) {
    if (event.kind != Event::Kind::Death || !world_.is_player(event.target)) continue;
    if (standings_[event.target].fate != Fate::Playing) continue;
    std::string killer = "a " + name_of(world_.beings[event.actor].character.species);
    if (world_.is_player(event.actor)) killer = "player " + std::to_string(event.actor + 1);
    if (event.actor == event.target) killer = "your own weapon, in an unventilated room";
    retire(event.target, Fate::Killed, "You were killed by " + killer + ".");
  }
}

void Game::end_round() {
  pass_time(world_, rules_.edition);
  bury_dead();
  if (round_ == rules_.max_rounds) {
    end_for_all(Fate::RoundLimit,
                "The frog is still inside after " + std::to_string(round_) + " rounds.");
  }
  if (playing_ > 0) ++round_;
}

// A player who is knocked out loses its turns until it has healed.
void Game::pass_turn() {
  warned_ = false;
  while (playing_ > 0) {
    if (++to_move_ == world_.players()) {
      to_move_ = 0;
      end_round();
    }
    if (playing_ > 0 && world_.beings[to_move_].is_conscious()) return;
  }
  to_move_ = -1;
}

}  // namespace castle

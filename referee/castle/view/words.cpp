#include "referee/castle/view/words.h"

#include <fmt/core.h>

#include "player/castle/note.h"
#include "sim/castle/furnishing.h"

namespace castle {
namespace {

std::string place_words(const Castle& castle, int room) {
  return room >= 0 ? castle.rooms[room].purpose : "outside";
}

// The rest of a sentence about the player, and what to show beside the action in a list.
std::pair<std::string, std::string> deed_words(const Castle& castle, const Action& action,
                                               const Turn& turn, const Being& before) {
  const std::string held = before.held ? item_words(*before.held) : "";
  const int to =
      action.verb == Verb::Exit ? castle.rooms[before.room].door(action.direction) : turn.room;
  const std::string place = place_words(castle, to);
  switch (action.verb) {
    case Verb::Stop:
      return {"gives up", ""};
    case Verb::Enter:
      return {to >= 0 ? "comes back in, at the " + place : "comes back in", to >= 0 ? place : ""};
    case Verb::Exit:
      return {fmt::format("goes {}{}, {}", name_of(action.direction),
                          held.empty() ? "" : " with " + held,
                          to >= 0 ? "into the " + place : "out of the castle"),
              place};
    case Verb::Grasp:
      return {"grasps " + item_words(action.item), item_words(action.item)};
    case Verb::Drop:
      return {"drops " + held, held};
    case Verb::Write:
      return {"writes " + item_words(action.item), item_words(action.item)};
    case Verb::Assault:
      break;
  }
  return {held.empty() ? "attacks, empty-handed" : "attacks, holding " + held, held};
}

}  // namespace

std::string item_words(const Item& item) {
  if (item.kind == ItemKind::Frog) return "the frog";
  if (item.has_value()) return fmt::format("{} ({} {})", item.text, name_of(item.kind), item.value);
  if (item.text.empty()) return "blank paper";
  if (!is_written_on(item)) return "unused paper (" + item.text + ")";
  const std::optional<Note> note = read_note(item.text);
  return note ? fmt::format("a map of {} rooms", note->rooms.size()) : "a note";
}

std::string being_words(const World& world, int being) {
  const Character& who = world.beings[being].character;
  if (world.is_player(being)) return fmt::format("player {}", being + 1);
  return "the " + name_of(who.species) +
         (who.description.empty() ? "" : " (" + who.description + ")");
}

std::string event_words(const World& world, const Event& event) {
  const std::string actor = being_words(world, event.actor);
  const std::string target = being_words(world, event.target);
  switch (event.kind) {
    case Event::Kind::Blow:
      if (event.damage == 0) return actor + " does " + target + " no harm.";
      return fmt::format("{} hits {} for {}.", actor, target, event.damage);
    case Event::Kind::Blast:
      return "the room is not ventilated, and the blast fills it.";
    case Event::Kind::Death:
      return target + " dies.";
    case Event::Kind::Friendship:
      break;
  }
  return actor + " takes the gift, and befriends " + target + ".";
}

TurnWords turn_words(const Castle& castle, const Turn& turn, const Being& before) {
  const std::string player = fmt::format("Player {}", turn.seat + 1);
  if (turn.removal == Fate::RoundLimit)
    return {"end", turn.fault, "The game ends: " + turn.fault + "."};
  if (!turn.action) {
    const bool removed = turn.room == kGone;
    return {removed ? "removed" : "ignored", turn.fault,
            fmt::format("{} is {}: {}.", player, removed ? "removed" : "ignored", turn.fault)};
  }
  const auto [deed, note] = deed_words(castle, *turn.action, turn, before);
  const bool exits = turn.action->verb == Verb::Exit;
  return {exits ? name_of(turn.action->direction) : name_of(turn.action->verb), note,
          player + " " + deed + "."};
}

}  // namespace castle

#include "referee/castle/view/words.h"

#include "player/castle/note.h"
#include "sim/castle/furnishing.h"

namespace castle {
namespace {

using base::Phrase;
using base::phrase;
using base::term;

constexpr std::size_t kLongestBriefNote = 200;

// The rest of a sentence about the player, and what to show beside the action in a list.
std::pair<Phrase, Phrase> deed_words(const Castle& castle, const Action& action, const Turn& turn,
                                     const Being& before) {
  const Phrase held = before.held ? item_words(*before.held) : "";
  const int to =
      action.verb == Verb::Exit ? castle.rooms[before.room].door(action.direction) : turn.room;
  const Phrase place = to >= 0 ? castle.rooms[to].purpose : phrase("outside");
  switch (action.verb) {
    case Verb::Stop:
      return {phrase("gives up"), ""};
    case Verb::Enter:
      if (to < 0) return {phrase("comes back in"), ""};
      return {phrase("comes back in, at the {0}", place), place};
    case Verb::Exit: {
      const Phrase way = term(name_of(action.direction));
      const Phrase end = to >= 0 ? phrase("into the {0}", place) : phrase("out of the castle");
      return {before.held ? phrase("goes {0} with {1}, {2}", way, held, end)
                          : phrase("goes {0}, {1}", way, end),
              place};
    }
    case Verb::Grasp:
      return {phrase("grasps {0}", item_words(action.item)), item_words(action.item)};
    case Verb::Drop:
      return {phrase("drops {0}", held), held};
    case Verb::Write:
      return {phrase("writes {0}", item_words(action.item)), item_words(action.item)};
    case Verb::Assault:
      break;
  }
  return {before.held ? phrase("attacks, holding {0}", held) : phrase("attacks, empty-handed"),
          held};
}

std::optional<Phrase> frog_words(const Action& action, const Turn& turn, const Being& before) {
  if (action.verb == Verb::Grasp && action.item.kind == ItemKind::Frog) {
    return phrase("picks it up");
  }
  if (!before.holds(ItemKind::Frog)) return std::nullopt;
  if (action.verb == Verb::Drop) return phrase("puts it down");
  if (turn.room == kOutside) return phrase("carries it out");
  return std::nullopt;
}

Phrase brief_words(const Item& paper) {
  const bool is_prose = is_written_on(paper) && !read_note(paper.text);
  return is_prose ? paper.text.substr(0, kLongestBriefNote) : item_words(paper);
}

}  // namespace

Phrase item_words(const Item& item) {
  if (item.kind == ItemKind::Frog) return phrase("the frog");
  if (item.has_value()) {
    return phrase("{0} ({1} {2})", item.text, term(name_of(item.kind)), item.value);
  }
  if (item.text.empty()) return phrase("blank paper");
  if (!is_written_on(item)) return phrase("unused paper ({0})", item.text);
  const std::optional<Note> note = read_note(item.text);
  return note ? phrase("a map of {0} rooms", note->rooms.size()) : phrase("a note");
}

Phrase being_words(const World& world, int being) {
  const Character& who = world.beings[being].character;
  if (world.is_player(being)) return phrase("player {0}", being + 1);
  const Phrase species = term(name_of(who.species));
  return who.description.empty() ? phrase("the {0}", species)
                                 : phrase("the {0} ({1})", species, who.description);
}

Phrase event_words(const World& world, const Event& event) {
  const Phrase actor = being_words(world, event.actor);
  const Phrase target = being_words(world, event.target);
  switch (event.kind) {
    case Event::Kind::Blow:
      if (event.damage == 0) return phrase("{0} does {1} no harm.", actor, target);
      return phrase("{0} hits {1} for {2}.", actor, target, event.damage);
    case Event::Kind::Blast:
      return phrase("the room is not ventilated, and the blast fills it.");
    case Event::Kind::Death:
      return phrase("{0} dies.", target);
    case Event::Kind::Friendship:
      break;
  }
  return phrase("{0} takes the gift, and befriends {1}.", actor, target);
}

TurnWords turn_words(const Castle& castle, const Turn& turn, const Being& before) {
  const int seat = turn.seat + 1;
  if (!turn.action) {
    const Phrase cause = term(turn.fault);
    if (turn.removal == Fate::RoundLimit) {
      return {phrase("end"), cause, phrase("The game ends: {0}.", cause)};
    }
    if (turn.room == kGone) {
      return {phrase("removed"), cause, phrase("Player {0} is removed: {1}.", seat, cause)};
    }
    return {phrase("ignored"), cause, phrase("Player {0} is ignored: {1}.", seat, cause)};
  }
  const Action& action = *turn.action;
  const auto [deed, note] = deed_words(castle, action, turn, before);
  TurnWords words{
      term(action.verb == Verb::Exit ? name_of(action.direction) : name_of(action.verb)), note,
      phrase("Player {0} {1}.", seat, deed), frog_words(action, turn, before)};
  if (action.verb == Verb::Write) words.written = brief_words(action.item);
  return words;
}

}  // namespace castle

// The castle stage: the map, and the panels on players, rooms and notes.
import { CHINESE } from "viewer/castle/chinese.js";
import { createMap } from "viewer/castle/map.js";
import {
  createFrogTurns,
  createNotes,
  createPlayers,
  createRoomCard,
} from "viewer/castle/panels.js";
import { eventsSeen, Sight } from "viewer/castle/sight.js";
import { say, tell } from "viewer/castle/words.js";
import { capitalised } from "viewer/shell/widgets.js";
import { addChinese } from "viewer/shell/words.js";

/** @import { Castle } from "viewer/castle/model.js" */
/** @import { Caption, Moment, StageFactory } from "viewer/shell/model.js" */

addChinese(CHINESE);

/**
 * @param {Castle} game
 * @param {Moment} moment
 * @returns {Caption}
 */
function describeTurn(game, moment) {
  const turn = game.steps[moment.step];
  const hidden = moment.view > 0 && turn.seat > 0 && turn.seat !== moment.view;
  const { label, note, sentence } = hidden
    ? { label: "", note: say("unseen"), sentence: say("Player {0} takes a turn.", turn.seat) }
    : turn;
  const events = eventsSeen(game, moment);
  return {
    label: tell(label),
    note: tell(note),
    sentence: [tell(sentence), ...events.map(({ text }) => capitalised(tell(text)))].join(" "),
    unseen: !events.some(({ fight }) => fight),
  };
}

/** @type {StageFactory<Castle>} */
export function createStage(game, go) {
  let sight = new Sight(game, { step: 0, view: game.only_seat ?? 0 });
  let pointed = -1;
  const map = createMap(sight, (room) => {
    pointed = room;
    showRoom();
  });
  const players = createPlayers();
  const card = createRoomCard();
  const frog = createFrogTurns(game, (step) => {
    go({ step });
    map.follow(game.steps[step].seat);
  });
  const notes = createNotes(game, (step) => go({ step }));

  // The room of the viewpoint's player, or of whoever has just moved.
  function focus() {
    const { step, view } = sight.moment;
    return sight.state((view || game.steps[step].seat || 1) - 1)[1];
  }

  function showRoom() {
    const room = pointed >= 0 && sight.knows(pointed) ? pointed : -1;
    map.outline(room);
    card.show(sight, room >= 0 ? room : focus());
  }

  return {
    board: map.element,
    panels: [players, card, frog, notes].map((part) => part.element),
    describe: (moment) => describeTurn(game, moment),
    show(moment) {
      sight = new Sight(game, moment);
      map.show(sight);
      players.show(sight);
      frog.show(sight);
      notes.show(sight);
      showRoom();
    },
  };
}

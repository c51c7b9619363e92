// The castle stage: the map, and the panels on players, rooms and notes.
import { createMap } from "viewer/castle/map.js";
import { createNotes, createPlayers, createRoomCard } from "viewer/castle/panels.js";
import { eventsSeen, Sight } from "viewer/castle/sight.js";
import { capitalised } from "viewer/shell/widgets.js";

/** @import { Castle } from "viewer/castle/model.js" */
/** @import { Caption, Moment, StageFactory } from "viewer/shell/model.js" */

/**
 * @param {Castle} game
 * @param {Moment} moment
 * @returns {Caption}
 */
function describeTurn(game, moment) {
  const turn = game.steps[moment.step];
  const hidden = moment.view > 0 && turn.seat > 0 && turn.seat !== moment.view;
  const { label, note, sentence } = hidden
    ? { label: "", note: "unseen", sentence: `Player ${turn.seat} takes a turn.` }
    : turn;
  const events = eventsSeen(game, moment).map((event) => capitalised(event.text));
  return { label, note, sentence: [sentence, ...events].join(" ") };
}

/** @type {StageFactory<Castle>} */
export function createStage(game, go) {
  let sight = new Sight(game, { step: 0, view: 0 });
  let pointed = -1;
  const map = createMap(game, (room) => {
    pointed = room;
    showRoom();
  });
  const players = createPlayers();
  const card = createRoomCard();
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
    panels: [players, card, notes].flatMap((part) => (part ? [part.element] : [])),
    describe: (moment) => describeTurn(game, moment),
    show(moment) {
      sight = new Sight(game, moment);
      map.show(sight, focus());
      players.show(sight);
      notes?.show(sight);
      showRoom();
    },
  };
}

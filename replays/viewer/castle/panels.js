// The panels beside the map: the players, one room, and the notes that have been written.
import { GONE, OUTSIDE } from "viewer/castle/model.js";
import { stateAt } from "viewer/castle/sight.js";
import { fill, html } from "viewer/shell/dom.js";
import { capitalised, meter, panel, seatChip, seatClass } from "viewer/shell/widgets.js";

/** @import { Castle } from "viewer/castle/model.js" */
/** @import { Sight } from "viewer/castle/sight.js" */

const NOTES_LISTED = 30;

/**
 * @param {Sight} sight
 * @param {number} seat
 */
function playerRow(sight, seat) {
  const { game } = sight;
  const [, room, health, , treasure] = sight.state(seat - 1);
  const rooms = new Set(sight.trails.get(seat)?.filter((visited) => visited >= 0)).size;
  const facts = [
    room === GONE && game.players[seat - 1].fate,
    room === OUTSIDE && "outside",
    room !== GONE && health < 0 && "knocked out",
    sight.held(seat)?.name,
    treasure !== 0 && `treasure ${treasure}`,
    `${rooms} ${rooms === 1 ? "room" : "rooms"}`,
  ];
  return html(
    "li",
    { class: `${seatClass(seat)}${room === GONE ? " gone" : ""}` },
    seatChip(seat),
    html("b", {}, game.players[seat - 1].name),
    html("span", { class: "quiet" }, facts.filter(Boolean).join(", ")),
    html(
      "span",
      { class: "health", title: `Health ${health}` },
      meter(Math.max(health, 0) / game.full_health),
    ),
  );
}

export function createPlayers() {
  const list = html("ul", { class: "scrolls" });
  return {
    element: panel("team", "Players", list),
    show: (/** @type {Sight} */ sight) =>
      fill(list, ...sight.seats.map((seat) => playerRow(sight, seat))),
  };
}

export function createRoomCard() {
  const body = html("div", { class: "scrolls" });

  /**
   * @param {Sight} sight
   * @param {number} id
   */
  function show(sight, id) {
    if (id < 0)
      return fill(body, html("p", { class: "quiet" }, "Point at a room to see what is in it."));
    const { purpose, traits, exits } = sight.game.rooms[id];
    const beings = (sight.occupants.get(id) ?? []).map((being) => sight.game.beings[being].name);
    fill(
      body,
      html(
        "p",
        {},
        html("b", {}, capitalised(purpose)),
        html("span", { class: "quiet" }, ` #${id} ${traits.join(", ")}`),
      ),
      html("p", { class: "quiet" }, `Exits: ${Object.keys(exits).join(", ")}`),
      beings.length > 0 && html("p", {}, capitalised(beings.join(", "))),
      ...sight
        .things(id)
        .map(({ name, text }) => html("p", {}, capitalised(name), text && html("q", {}, text))),
    );
  }

  return { element: panel("room-card", "Room", body), show };
}

/**
 * @param {Castle} game
 * @param {(step: number) => void} go
 */
export function createNotes(game, go) {
  const writes = game.steps.flatMap((turn, step) => (turn.label === "write" ? [step] : []));
  const list = html("div", { class: "scrolls" });

  /** @param {number} step */
  function noteRow(step) {
    const { seat, round, note } = game.steps[step];
    const paper = game.things[stateAt(game, seat - 1, step)[3]];
    return html(
      "button",
      { click: () => go(step) },
      seatChip(seat),
      html("span", { class: "quiet" }, `round ${round}`),
      html("span", {}, note === "a note" && paper ? paper.text.slice(0, 200) : note),
    );
  }

  /** @param {Sight} sight */
  function show({ moment, seats }) {
    const shown = writes.filter(
      (step) => step <= moment.step && seats.includes(game.steps[step].seat),
    );
    const rows = shown.slice(-NOTES_LISTED).reverse().map(noteRow);
    fill(list, ...(rows.length > 0 ? rows : [html("p", { class: "quiet" }, "None yet.")]));
  }

  return writes.length > 0 ? { element: panel("notes", "Notes written", list), show } : undefined;
}

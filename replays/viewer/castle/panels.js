// The panels beside the map: the players, one room, the frog's journey and the notes.
import { GONE, OUTSIDE } from "viewer/castle/model.js";
import { listOf, say, tell } from "viewer/castle/words.js";
import { fill, html } from "viewer/shell/dom.js";
import { horizon, knowsEnd } from "viewer/shell/knowledge.js";
import {
  capitalised,
  meter,
  outcomeTag,
  panel,
  seatChip,
  seatClass,
} from "viewer/shell/widgets.js";

/** @import { Castle } from "viewer/castle/model.js" */
/** @import { Sight } from "viewer/castle/sight.js" */

const TURNS_LISTED = 30;

/**
 * @param {Sight} sight
 * @param {number} seat
 */
function playerRow(sight, seat) {
  const { game } = sight;
  const [, room, health, , treasure] = sight.state(seat - 1);
  const rooms = new Set(sight.trails.get(seat)?.filter((visited) => visited >= 0)).size;
  const { name, fate = "", outcome } = game.players[seat - 1];
  const held = sight.held(seat);
  const isOver =
    room === GONE || (sight.moment.step === game.steps.length - 1 && outcome === "lost");
  const facts = [
    isOver && say(fate),
    room === OUTSIDE && say("outside"),
    room !== GONE && health < 0 && say("knocked out"),
    held && tell(held.name),
    treasure !== 0 && say("treasure {0}", treasure),
    say(rooms === 1 ? "{0} room" : "{0} rooms", rooms),
  ];
  return html(
    "li",
    { class: `${seatClass(seat)}${room === GONE ? " gone" : ""}` },
    seatChip(seat),
    html("b", {}, name),
    outcome && knowsEnd(game, sight.moment) && outcomeTag(outcome),
    html("span", { class: "quiet" }, listOf(facts.flatMap((fact) => fact || []))),
    html(
      "span",
      { class: "health", title: say("Health {0}", health) },
      meter(Math.max(health, 0) / game.full_health),
    ),
  );
}

export function createPlayers() {
  const list = html("ul", { class: "scrolls" });
  return {
    element: panel("team", say("Players"), list),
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
      return fill(
        body,
        html("p", { class: "quiet" }, say("Point at a room to see what is in it.")),
      );
    const { purpose, traits, exits } = sight.game.rooms[id];
    const beings = (sight.occupants.get(id) ?? []).map((being) =>
      tell(sight.game.beings[being].name),
    );
    const number = sight.moment.view === 0 ? `#${id} ` : "";
    fill(
      body,
      html(
        "p",
        {},
        html("b", {}, capitalised(purpose)),
        html("span", { class: "quiet" }, ` ${number}${traits.join(", ")}`),
      ),
      html(
        "p",
        { class: "quiet" },
        say("Exits: {0}", listOf(Object.keys(exits).map((exit) => say(exit)))),
      ),
      beings.length > 0 && html("p", {}, capitalised(listOf(beings.sort()))),
      ...sight
        .things(id)
        .map(({ name, text }) =>
          html("p", {}, capitalised(tell(name)), text && html("q", {}, text)),
        ),
    );
  }

  return { element: panel("room-card", say("Room"), body), show };
}

/**
 * A list of the turns that have a key, latest first, each of which leads to its step.
 * @param {Castle} game
 * @param {"frog" | "written"} key
 * @param {string} name The panel's class.
 * @param {string} title
 * @param {(step: number) => void} go
 */
function createTurnList(game, key, name, title, go) {
  const steps = game.steps.flatMap((turn, step) => (turn[key] ? [step] : []));
  const list = html("div", { class: "scrolls" });
  const element = panel(`turns ${name}`, title, list);
  /** @type {string | undefined} */
  let drawn;

  /** @param {number} step */
  function row(step) {
    const { seat, round, [key]: words = "" } = game.steps[step];
    return html(
      "button",
      { click: () => go(step) },
      seatChip(seat),
      html("span", { class: "quiet" }, say("round {0}", round)),
      html("span", {}, tell(words)),
    );
  }

  /**
   * @param {Sight} sight
   * @param {number} until The last step to list.
   */
  function show({ seats, moment }, until) {
    // A seat cannot know that there will be none.
    element.hidden = steps.length === 0 && moment.view === 0;
    const known = steps.filter((step) => step <= until && seats.includes(game.steps[step].seat));
    const listed = known.slice(-TURNS_LISTED).reverse();
    if (String(listed) === drawn) return;
    drawn = String(listed);
    fill(
      list,
      ...(listed.length > 0 ? listed.map(row) : [html("p", { class: "quiet" }, say("None yet."))]),
    );
  }

  return { element, show };
}

/**
 * @param {Castle} game
 * @param {(step: number) => void} go
 */
export function createFrogTurns(game, go) {
  const list = createTurnList(game, "frog", "frog-turns", say("The frog"), go);
  return {
    element: list.element,
    show: (/** @type {Sight} */ sight) => list.show(sight, horizon(game, sight.moment)),
  };
}

/**
 * @param {Castle} game
 * @param {(step: number) => void} go
 */
export function createNotes(game, go) {
  const list = createTurnList(game, "written", "notes", say("Notes written"), go);
  return {
    element: list.element,
    show: (/** @type {Sight} */ sight) => list.show(sight, sight.moment.step),
  };
}

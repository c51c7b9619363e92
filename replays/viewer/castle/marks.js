// What changes on the map: explored areas, trails, items, characters, fights and the players.
import { Layers } from "viewer/castle/floors.js";
import { frog } from "viewer/castle/glyphs.js";
import { OUTSIDE } from "viewer/castle/model.js";
import { eventsSeen } from "viewer/castle/sight.js";
import { svg } from "viewer/shell/dom.js";
import { seatClass } from "viewer/shell/widgets.js";

/** @import { Plan } from "viewer/castle/plan.js" */
/** @import { Sight } from "viewer/castle/sight.js" */

const FRESH_MOVES = 14;
const ORDER = [
  "old-fight",
  "paper",
  "treasure",
  "weapon",
  "shield",
  "note",
  "character",
  "fight",
  "dragon",
];

/**
 * Each room is tinted for the first player to have been there.
 * @param {Sight} sight
 * @param {Plan} plan
 */
export function drawTrails(sight, plan) {
  const layers = new Layers(plan);
  for (const [room, { seat }] of sight.explored)
    layers.stamp("room", room, `explored ${seatClass(seat)}`);
  for (const [seat, trail] of sight.trails) {
    const shift = sight.seats.length > 1 ? (((seat - 1) % 4) - 1.5) * 2 : 0;
    const point = (/** @type {number} */ room) =>
      plan.centres[room].map((value) => value + shift).join(" ");
    trail.forEach((to, index) => {
      const from = trail[index - 1] ?? -1;
      if (from < 0 || to < 0 || plan.rooms[from].at[2] !== plan.rooms[to].at[2]) return;
      const age = index >= trail.length - FRESH_MOVES ? "fresh" : "old";
      layers.add(`trail ${age} ${seatClass(seat)}`, `M${point(from)}L${point(to)}`);
    });
  }
  return layers.draw();
}

/**
 * @param {Sight} sight
 * @param {number} seat
 * @param {number[]} centre
 * @param {number} place Among the players in the room, from -1 to 1.
 */
function drawPlayer(sight, seat, [x, y], place) {
  const held = sight.held(seat);
  const moving = sight.game.steps[sight.moment.step].seat === seat;
  return svg(
    "g",
    {
      class: `peon ${seatClass(seat)}${moving ? " moving" : ""}`,
      transform: `translate(${x + place * 7} ${y})`,
      "data-seat": seat,
    },
    svg("circle", { r: 10.5 }),
    svg("text", {}, seat),
    held?.kind === "frog" && frog("translate(9 -10) scale(0.8)"),
  );
}

/**
 * @param {Sight} sight
 * @param {Plan} plan
 * @param {number[]} fights The steps that have one.
 */
export function drawContents(sight, plan, fights) {
  const { game, moment } = sight;
  const layers = new Layers(plan);
  /** @type {SVGElement[]} */
  const figures = [];
  game.rooms.forEach((_, room) => {
    for (const { kind, text } of sight.knows(room) ? sight.things(room) : []) {
      if (kind === "frog") figures.push(frog(`translate(${plan.centres[room].join(" ")})`));
      else layers.stamp(text ? "note" : kind, room);
    }
  });
  for (const step of fights.filter((fight) => fight <= moment.step)) {
    const blows = eventsSeen(game, { step, view: moment.view }).filter((event) => event.fight);
    for (const room of new Set(blows.map((event) => event.room))) {
      layers.stamp(step === moment.step ? "fight" : "old-fight", room);
    }
  }
  for (const [room, beings] of sight.occupants) {
    const players = beings.filter((being) => being < game.players.length);
    for (const being of beings.slice(players.length)) {
      layers.stamp(game.beings[being].species === "dragon" ? "dragon" : "character", room);
    }
    players.forEach((being, index) => {
      const place = players.length > 1 ? (2 * index) / (players.length - 1) - 1 : 0;
      figures.push(drawPlayer(sight, being + 1, plan.centres[room], place));
    });
  }
  for (const [seat, trail] of sight.trails) {
    if (trail.at(-1) === OUTSIDE)
      figures.push(drawPlayer(sight, seat, plan.doorstep(trail.at(-2) ?? 0), 0));
  }
  return [...layers.draw(ORDER), ...figures];
}

// What changes on the map: explored areas, trails, items, characters, fights and the players.
import { Layers } from "viewer/castle/floors.js";
import { frog, GLYPHS } from "viewer/castle/glyphs.js";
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
 * Where a shown seat is drawn, or was last.
 * @param {Sight} sight
 * @param {Plan} plan
 * @param {number} seat
 */
export function pointOf(sight, plan, seat) {
  const { room, exit } = sight.places.get(seat) ?? { room: 0 };
  return exit ? plan.doorstep(room, exit) : plan.centres[room];
}

/**
 * Side by side, but whoever has the frog is drawn over the rest.
 * @param {Sight} sight
 * @param {number[]} seats
 * @param {number[]} centre
 */
function drawCrowd(sight, seats, centre) {
  const hasFrog = (/** @type {number} */ seat) => Number(sight.held(seat)?.kind === "frog");
  return seats
    .map((seat, index) => ({
      seat,
      place: seats.length > 1 ? (2 * index) / (seats.length - 1) - 1 : 0,
    }))
    .sort((a, b) => hasFrog(a.seat) - hasFrog(b.seat))
    .map(({ seat, place }) => drawPlayer(sight, seat, centre, place));
}

/**
 * A resident, in a corner of a room whose middle a player takes.
 * @param {"dragon" | "character"} glyph
 * @param {number[]} centre
 */
function drawAside(glyph, [x, y]) {
  const transform =
    glyph === "dragon"
      ? `translate(${x - 11} ${y - 11}) scale(0.8)`
      : `translate(${x + 10} ${y + 10})`;
  return svg("path", { class: `${glyph} aside`, transform, d: `M0 0${GLYPHS[glyph]}` });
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
  /** @type {SVGElement[]} What a player's disc must not hide. */
  const uppermost = [];
  for (const room of sight.rooms()) {
    for (const { kind, text } of sight.things(room)) {
      if (kind !== "frog") {
        layers.stamp(text ? "note" : kind, room);
        continue;
      }
      const aside = sight.occupants.has(room) ? " translate(-10 11) scale(0.8)" : "";
      uppermost.push(frog(`translate(${plan.centres[room].join(" ")})${aside}`));
    }
  }
  for (const step of fights.filter((fight) => fight <= moment.step)) {
    const blows = eventsSeen(game, { step, view: moment.view }).filter((event) => event.fight);
    for (const room of new Set(blows.map((event) => event.room))) {
      layers.stamp(step === moment.step ? "fight" : "old-fight", room);
    }
  }
  for (const [room, beings] of sight.occupants) {
    const players = beings.filter((being) => being < game.players.length);
    const glyphs = beings
      .slice(players.length)
      .map((being) => (game.beings[being].species === "dragon" ? "dragon" : "character"));
    for (const glyph of /** @type {const} */ (["character", "dragon"])) {
      if (!glyphs.includes(glyph)) continue;
      if (players.length > 0) uppermost.push(drawAside(glyph, plan.centres[room]));
      else layers.stamp(glyph, room);
    }
    figures.push(
      ...drawCrowd(
        sight,
        players.map((being) => being + 1),
        plan.centres[room],
      ),
    );
  }
  /** @type {Map<string, number[]>} The seats that stand outside, by their doorstep. */
  const outside = new Map();
  for (const [seat, trail] of sight.trails) {
    if (trail.at(-1) !== OUTSIDE) continue;
    const doorstep = String(pointOf(sight, plan, seat));
    outside.set(doorstep, [...(outside.get(doorstep) ?? []), seat]);
  }
  for (const seats of outside.values())
    figures.push(...drawCrowd(sight, seats, pointOf(sight, plan, seats[0])));
  return [...layers.draw(ORDER), ...figures, ...uppermost];
}

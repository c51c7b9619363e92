// The building: floors, rooms, doors, stairs and ways out. A path for each kind keeps it quick.
import { GLYPHS } from "viewer/castle/glyphs.js";
import { OUTSIDE } from "viewer/castle/model.js";
import { CELL, STEPS } from "viewer/castle/plan.js";
import { say } from "viewer/castle/words.js";
import { svg } from "viewer/shell/dom.js";

/** @import { Glyph } from "viewer/castle/glyphs.js" */
/** @import { Plan } from "viewer/castle/plan.js" */
/** @import { Sight } from "viewer/castle/sight.js" */

/** Collects path data by class, and draws the classes in a given order. */
export class Layers {
  /** @type {Map<string, string>} */
  #paths = new Map();

  /** @param {Plan} plan */
  constructor(plan) {
    this.plan = plan;
  }

  /**
   * @param {string} name
   * @param {string} d
   */
  add(name, d) {
    this.#paths.set(name, (this.#paths.get(name) ?? "") + d);
  }

  /**
   * @param {Glyph} glyph
   * @param {number} room
   * @param {string} [name]
   */
  stamp(glyph, room, name = glyph) {
    this.add(name, `M${this.plan.centres[room].join(" ")}${GLYPHS[glyph]}`);
  }

  /** @param {string[]} [order] By default, as they came. */
  draw(order = [...this.#paths.keys()]) {
    return order
      .filter((name) => this.#paths.has(name))
      .map((name) => svg("path", { class: name, d: this.#paths.get(name) }));
  }
}

/**
 * An arrowhead that points away from a room, with its middle `reach` from the centre.
 * @param {number[]} centre
 * @param {string} direction
 * @param {number} reach
 */
function arrowhead([x, y], direction, reach) {
  const [dx, dy] = STEPS[direction][2] ? [0, -STEPS[direction][2]] : STEPS[direction];
  const [back, tip] = [reach - 3, reach + 4];
  return `M${x + dx * back - dy * 4} ${y + dy * back - dx * 4}L${x + dx * tip} ${y + dy * tip}L${x + dx * back + dy * 4} ${y + dy * back + dx * 4}z`;
}

/**
 * @param {Layers} layers
 * @param {number} room
 * @param {string} label The exit's name, which in a twisted room is not where it leads.
 * @param {Sight} sight
 */
function addExit(layers, room, label, sight) {
  const { plan } = layers;
  const to = sight.knowsExit(room, label) ? plan.rooms[room].exits[label] : undefined;
  const [x, y] = plan.centres[room];
  if (to === OUTSIDE) return layers.add("way-out", arrowhead([x, y], label, CELL / 2 + 2));
  const bearing = to === undefined ? label : plan.bearing(room, to);
  if (bearing !== label) layers.stamp("twisted", room);
  if (bearing === "up" || bearing === "down") return layers.stamp(bearing, room);
  if (!bearing) return layers.add("passage", `M${x} ${y}L${plan.centres[to ?? room].join(" ")}`);
  const [dx, dy] = STEPS[bearing];
  layers.add("door", `M${x} ${y}l${(dx * CELL * 2) / 3} ${(dy * CELL * 2) / 3}`);
  if (to === undefined) return;
  const ways = Object.entries(plan.rooms[to].exits);
  if (ways.every(([exit, back]) => sight.knowsExit(to, exit) && back !== room)) {
    layers.add("one-way", arrowhead([x, y], bearing, CELL / 2));
  }
}

/**
 * @param {Plan} plan
 * @param {Sight} sight
 */
export function drawBuilding(plan, sight) {
  const layers = new Layers(plan);
  for (const room of sight.rooms()) {
    layers.stamp("room", room);
    for (const label of Object.keys(plan.rooms[room].exits)) addExit(layers, room, label, sight);
  }
  const grounds = [...plan.floors].flatMap(([floor, { x, y, width, height }]) => [
    svg("rect", {
      class: "ground",
      x: x + 4,
      y: y + 4,
      width: width - 8,
      height: height - 8,
      rx: 10,
    }),
    svg("text", { class: "floor-name", x: x + 16, y: y + 24 }, say("Floor {0}", floor)),
  ]);
  return {
    below: [...grounds, ...layers.draw(["door", "room"])],
    above: layers.draw(["passage", "twisted", "up", "down", "one-way", "way-out"]),
  };
}

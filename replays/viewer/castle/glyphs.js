// The map's shapes, as relative SVG paths from a room's centre, and the key to them.
import { say } from "viewer/castle/words.js";
import { html, svg } from "viewer/shell/dom.js";

/**
 * @param {number} x
 * @param {number} y
 * @param {number} r
 */
function disc(x, y, r) {
  return `m${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0z`;
}

// Each kind has a shape and a corner of its own, so that colour is never the only sign.
export const GLYPHS = {
  room: "m-9 -12h18q3 0 3 3v18q0 3-3 3h-18q-3 0-3-3v-18q0-3 3-3z",
  twisted: "m-10 -10h20v20h-20z",
  up: "m4.5 -5.5l3-5 3 5z",
  down: "m4.5 5.5l3 5 3-5z",
  paper: "m-10 -10h4.5v6h-4.5z",
  note: "m-11 -11h5l2.5 2.5v7h-7.5z",
  treasure: "m-7.5 4l3 3.2-3 3.2-3-3.2z",
  weapon: "m-2.5 10.5l5-6m-5 2.5l3.5 3",
  shield: "m-2.5 -10.5h5v3q0 2.2-2.5 3.2q-2.5-1-2.5-3.2z",
  character: disc(0, 0, 3.4),
  dragon: "m0 9l-3-6-8 1 2-11 6 5 3-7 3 7 6-5 2 11-8-1z",
  fight: "m0 -17l4 8 8-3-3 8 8 4-8 4 3 8-8-3-4 8-4-8-8 3 3-8-8-4 8-4-3-8 8 3z",
  "old-fight": "m-5 -5l10 10m0-10l-10 10",
  "way-out": "m-4 -4l8 4-8 4z",
  "one-way": "m-4 -4l8 4-8 4z",
};

/** @typedef {keyof typeof GLYPHS} Glyph */

/** @param {string} transform */
export function frog(transform) {
  return svg(
    "g",
    { class: "frog", transform },
    svg("ellipse", { cy: 2, rx: 10, ry: 7.5 }),
    ...[-5, 5].flatMap((cx) => [
      svg("circle", { class: "eye", cx, cy: -5, r: 3.8 }),
      svg("circle", { class: "pupil", cx, cy: -5, r: 1.6 }),
    ]),
    svg("path", { d: "M-5 3q5 4 10 0" }),
  );
}

/** @type {[Glyph, string, string][]} A glyph, its name, and the view that centres it. */
const KEY = [
  ["dragon", say("dragon"), "-12 -12 24 24"],
  ["character", say("character"), "-6 -6 12 12"],
  ["note", say("note"), "-14 -13 13 13"],
  ["paper", say("paper"), "-13 -12 10 10"],
  ["treasure", say("treasure"), "-12 2.5 9 9"],
  ["weapon", say("weapon"), "-4.5 3 9 9"],
  ["shield", say("shield"), "-4.5 -12 9 9"],
  ["up", say("stairs up"), "3 -12.5 9 9"],
  ["down", say("stairs down"), "3 3.5 9 9"],
  ["way-out", say("way out"), "-6 -6 12 12"],
  ["one-way", say("one way"), "-6 -6 12 12"],
  ["old-fight", say("fight"), "-8 -8 16 16"],
  ["twisted", say("twisted"), "-12 -12 24 24"],
];

export function createKey() {
  /** @type {(name: string, viewBox: string, shape: Element) => HTMLElement} */
  const entry = (name, viewBox, shape) =>
    html("li", {}, svg("svg", { viewBox, "aria-hidden": "true" }, shape), name);
  return html(
    "ul",
    { class: "castle-key", "aria-label": say("Key") },
    entry(say("frog"), "-12 -12 24 24", frog("scale(1)")),
    ...KEY.map(([glyph, name, viewBox]) =>
      entry(name, viewBox, svg("path", { class: glyph, d: `M0 0${GLYPHS[glyph]}` })),
    ),
  );
}

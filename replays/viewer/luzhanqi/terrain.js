// The empty board: roads, railroads, posts, camps, headquarters, the front line and coordinates.
import { outline, polyline, translation } from "viewer/luzhanqi/layout.js";
import { say } from "viewer/luzhanqi/words.js";
import { svg } from "viewer/shell/dom.js";

/** @import { Layout } from "viewer/luzhanqi/layout.js" */
/** @import { Sight } from "viewer/luzhanqi/sight.js" */

const STATIONS = {
  post: () => [svg("rect", outline(-12))],
  camp: () => [
    svg("ellipse", { rx: 55, ry: 32 }),
    svg("path", { class: "emblem", d: "M-15 10L0-14L15 10zM-5 10L0 0L5 10" }),
  ],
  headquarters: () => [
    svg("path", { d: "M-48 27V-22L0-33L48-22V27z" }),
    svg("text", { y: 5 }, say("HQ")),
  ],
};

/**
 * The front line, with mountains where no road crosses it.
 * @param {Sight} sight
 * @param {Layout} layout
 */
function frontLine({ game: { board } }, { points, front, width }) {
  const crossings = [...board.roads, ...board.railroads].filter(
    ([a, b]) => points[a].y < front !== points[b].y < front,
  );
  const blocked = new Set(points.map(({ x }) => x));
  for (const [square] of crossings) blocked.delete(points[square].x);
  return svg(
    "g",
    { class: "front" },
    svg("rect", { y: front - 19, width, height: 38 }),
    svg("path", { class: "line", d: `M0 ${front}H${width}` }),
    ...[...blocked].map((x) =>
      svg("path", {
        class: "mountains",
        d: `M${x - 36} ${front + 12}l17-18 8 8 12-16 14 18 7-7 14 15z`,
      }),
    ),
  );
}

/**
 * @param {Sight} sight
 * @param {Layout} layout
 * @param {number} view
 */
function coordinates(sight, { points, height }, view) {
  const left = Math.min(...points.map(({ x }) => x));
  const bottom = Math.max(...points.map(({ y }) => y));
  // Squares 0 and 1 share a row, so they start alike in a notation that names the row first.
  const rowFirst = sight.nameOf(view, 0)[0] === sight.nameOf(view, 1)[0];
  const labels = points.flatMap(({ x, y }, square) => {
    const name = sight.nameOf(view, square);
    const [column, row] = rowFirst ? [name.slice(1), name[0]] : [name[0], name.slice(1)];
    return [
      y === bottom && svg("text", { x, y: height - 9 }, column),
      x === left && svg("text", { x: 16, y: y + 5 }, row),
    ];
  });
  return svg("g", { class: "coordinates" }, ...labels);
}

/**
 * @param {Sight} sight
 * @param {Layout} layout
 * @param {number} view
 */
export function drawTerrain(sight, layout, view) {
  const { squares, roads, railroads } = sight.game.board;
  const trace = (/** @type {number[][]} */ links) =>
    links.map((link) => polyline(link.map((square) => layout.points[square]))).join("");
  return [
    svg("rect", { class: "ground", width: layout.width, height: layout.height, rx: 12 }),
    frontLine(sight, layout),
    svg("path", { class: "roads", d: trace(roads) }),
    svg("path", { class: "railroads", d: trace(railroads) }),
    svg("path", { class: "sleepers", d: trace(railroads) }),
    ...squares.map(({ kind }, square) =>
      svg(
        "g",
        { class: `station ${kind}`, style: `transform:${translation(layout.points[square])}` },
        ...STATIONS[kind](),
      ),
    ),
    coordinates(sight, layout, view),
  ];
}

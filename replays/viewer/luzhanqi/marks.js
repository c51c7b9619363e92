// What is drawn on the board besides pieces: the last move, its fight, shown flags and advice.
import { outline, PIECE, polyline, translation } from "viewer/luzhanqi/layout.js";
import { markOf, say } from "viewer/luzhanqi/words.js";
import { svg } from "viewer/shell/dom.js";
import { seatClass } from "viewer/shell/widgets.js";

/** @import { Layout, Point } from "viewer/luzhanqi/layout.js" */
/** @import { Look } from "viewer/luzhanqi/model.js" */
/** @import { SeenPiece, Sight } from "viewer/luzhanqi/sight.js" */
/** @import { Moment } from "viewer/shell/model.js" */

// A move further than this below the best, in win chance, gets no arrow.
const CLOSE_POINTS = 10;

/**
 * The point on the way from `from` to `to` that is `share` of the way to the edge of a piece.
 * @param {Point} from
 * @param {Point} to
 * @param {number} share
 */
function inset(from, to, share) {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const part = share * Math.min(PIECE.width / 2 / Math.abs(dx), PIECE.height / 2 / Math.abs(dy));
  return { x: from.x + dx * part, y: from.y + dy * part };
}

/**
 * An arrow through `points`, with a pale rim that sets it off from whatever lies beneath.
 * @param {string} name Its class.
 * @param {Point[]} points
 * @param {{ width: number, tail: number, head: number }} shape The ends are insets.
 */
function arrow(name, points, { width, tail, head }) {
  const [before, last] = points.slice(-2);
  if (before === last) return null;
  const tip = inset(last, before, head);
  const angle = Math.atan2(last.y - before.y, last.x - before.x);
  const length = 8 + width * 1.3;
  const neck = { x: tip.x - Math.cos(angle) * length, y: tip.y - Math.sin(angle) * length };
  const shaft = polyline([inset(points[0], points[1], tail), ...points.slice(1, -1), neck]);
  const point = {
    d: `M0 0l${-length} ${length * 0.62}v${-length * 1.24}z`,
    style: `transform:${translation(tip)} rotate(${angle}rad)`,
  };
  return svg(
    "g",
    { class: `arrow ${name}` },
    svg("path", { class: "rim", d: shaft, "stroke-width": width + 4 }),
    svg("path", { class: "head", ...point }),
    svg("path", { class: "shaft", d: shaft, "stroke-width": width }),
  );
}

/**
 * @param {string} name
 * @param {Point} point
 * @param {...Node} content
 */
function placed(name, point, ...content) {
  return svg("g", { class: name, style: `transform:${translation(point)}` }, ...content);
}

/**
 * The two pieces of a fight side by side, attacker first, with the fallen struck out.
 * @param {SeenPiece[]} fighters
 * @param {Point} point
 */
function duel(fighters, point) {
  const tokens = fighters.map(({ seat, rank, square }, index) =>
    placed(
      `token ${seatClass(seat)}${square === null ? " lost" : ""}`,
      { x: index * 28 - 14, y: 0 },
      svg("rect", { x: -12, y: -12, width: 24, height: 24, rx: 5 }),
      svg("text", { y: 6 }, markOf(rank)),
      svg("path", { d: square === null ? "M-11 11L11-11" : "" }),
    ),
  );
  return placed(
    "duel",
    point,
    svg("rect", { x: -30, y: -16, width: 60, height: 32, rx: 8 }),
    ...tokens,
  );
}

/**
 * What goes beneath the pieces: the last move's two squares and its path.
 * @param {Sight} sight
 * @param {Moment} moment
 * @param {Layout} layout
 */
export function drawTrail(sight, moment, layout) {
  const { outcome, target } = sight.game.plies[moment.step];
  const path = sight.path(moment);
  if (!path) return [];
  const points = path.map((square) => layout.points[square]);
  const seat = seatClass(sight.game.steps[moment.step].seat);
  const kind = outcome === "forfeit" || target !== undefined ? "alarm" : seat;
  return [
    placed(
      `halo origin ${outcome === "forfeit" ? kind : seat}`,
      points[0],
      svg("rect", outline(outcome === "forfeit" ? 6 : 0)),
    ),
    placed(`halo ${kind}`, points[points.length - 1], svg("rect", outline(6))),
    outcome !== "forfeit" && arrow(`trail ${seat}`, points, { width: 8, tail: 0, head: 1 }),
  ];
}

/**
 * The engine's preferred moves for the next ply, and the move played if that was a poor one.
 * @param {Sight} sight
 * @param {Look} look
 * @param {Layout} layout
 */
function drawAdvice(sight, { step, view, hindsight }, layout) {
  const advice = sight.advice({ step: step + 1, view });
  if (!advice) return [];
  const along = (/** @type {number[]} */ path) => path.map((square) => layout.points[square]);
  const played = hindsight && sight.game.plies[step + 1].path;
  const close = advice.best.filter(({ value }) => value >= advice.best[0].value - CLOSE_POINTS);
  const best = close.map(({ path }, index) =>
    arrow(index === 0 ? "advice first" : "advice", along(path), {
      width: index === 0 ? 10 : 5,
      tail: 1,
      head: 0.5,
    }),
  );
  return [
    ...best.reverse(),
    advice.judgement && played && arrow("mistake", along(played), { width: 7, tail: 1, head: 0.5 }),
  ];
}

/**
 * What goes over the pieces.
 * @param {Sight} sight
 * @param {Look} moment
 * @param {Layout} layout
 */
export function drawOverlay(sight, moment, layout) {
  const { plies } = sight.game;
  const pennants = sight.flags.map(({ id, step }) => {
    const { square } = sight.piece(moment, id);
    if (step > moment.step || square === null) return null;
    const { x, y } = layout.points[square];
    return placed(
      "pennant",
      { x: x + 42, y: y - 21 },
      svg("title", {}, say("This flag has been shown")),
      svg("circle", { r: 13 }),
      svg("path", { d: "M-4 8V-7l11 4.5L-4 2" }),
    );
  });
  const refusals = sight
    .refused(moment)
    .map(([, square]) => placed("halo refused", layout.points[square], svg("rect", outline(6))));
  const marks = [...pennants, ...refusals, ...drawAdvice(sight, moment, layout)];

  const { outcome, piece, target } = plies[moment.step];
  const path = sight.path(moment);
  const points = (path ?? []).map((square) => layout.points[square]);
  if (outcome === "forfeit" && path)
    marks.push(arrow("attempt", points, { width: 7, tail: 1, head: 0.2 }));
  if (piece !== undefined && target !== undefined) {
    const [before, { x, y }] = points.slice(-2);
    // Clear of any survivor's rank, and of the side that the attack came from.
    const inwards = { x: Math.sign(layout.width / 2 - x) || 1, y: Math.sign(layout.front - y) };
    const aside =
      before.x === x
        ? { x: x + 66 * inwards.x, y: y + 20 * inwards.y }
        : { x, y: y + 36 * (Math.sign(y - before.y) || inwards.y) };
    const fighters = [piece, target].map((id) => sight.piece(moment, id));
    marks.push(duel(fighters, fighters.every(({ square }) => square === null) ? { x, y } : aside));
  }
  return marks;
}

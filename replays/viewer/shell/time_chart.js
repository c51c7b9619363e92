// Every move's time against its limit. Of two players, the first points up and the second down.
// Heights go by the square root, so that a player far inside its limit still has a shape.
import { createChart, rule } from "viewer/shell/chart.js";
import { html, svg } from "viewer/shell/dom.js";
import { duration, panel, seatChip, seatClass } from "viewer/shell/widgets.js";

/** @import { Game } from "viewer/shell/model.js" */

// The chart's edge, as a multiple of the limit, so that a late move is seen to cross the line.
const HEADROOM = 1.5;
const SHORTEST_BAR = 1.5;

/**
 * @param {Game} game
 * @param {number} seat
 */
function timesOf(game, seat) {
  const moves = game.steps.flatMap((step, index) =>
    step.seat === seat && step.ms !== undefined ? [{ index, ms: step.ms }] : [],
  );
  const worst = moves.reduce((most, { ms }) => Math.max(most, ms), 0);
  return { seat, moves, worst, limit: game.players[seat - 1].limit_ms };
}

/**
 * @param {Game} game
 * @param {(step: number) => void} seek
 */
export function createTimeChart(game, seek) {
  const last = game.steps.length - 1;
  const seats = game.players.map((_, index) => timesOf(game, index + 1));
  const mirrored = seats.length === 2;
  const base = mirrored ? 50 : 100;

  const shapes = seats.flatMap(({ seat, moves, worst, limit }) => {
    const direction = mirrored && seat === 2 ? 1 : -1;
    const height = (/** @type {number} */ ms) =>
      Math.sqrt(ms / ((limit || worst || 1) * HEADROOM)) * base;
    const bars = moves.map(
      ({ index, ms }) =>
        `M${index - 0.5} ${base}v${direction * Math.max(SHORTEST_BAR, height(ms))}h1V${base}z`,
    );
    return [
      svg("path", { class: `bars ${seatClass(seat)}`, d: bars.join("") }),
      limit > 0 && rule(base + direction * height(limit), last, "limit"),
    ];
  });
  const chart = createChart("The time of each move", last, seek);
  chart.draw(shapes, []);

  const legend = (mirrored ? seats : []).map(({ seat, worst, limit }) =>
    html(
      "span",
      {},
      seatChip(seat),
      ` worst ${duration(worst)}`,
      limit > 0 && ` of ${duration(limit)}`,
    ),
  );
  return {
    element: panel(
      "times",
      "Move times, against the limit",
      chart.element,
      html("p", { class: "legend" }, ...legend),
    ),
    show: chart.show,
  };
}

// Every move's time against its limit. Of two players, the first points up and the second down.
// Heights go by the square root, so that a player far inside its limit still has a shape.
import { createChart, rule } from "viewer/shell/chart.js";
import { fill, html, svg } from "viewer/shell/dom.js";
import { horizon, knowsSeat } from "viewer/shell/knowledge.js";
import { duration, panel, seatChip, seatClass } from "viewer/shell/widgets.js";
import { say } from "viewer/shell/words.js";

/** @import { Game, Moment } from "viewer/shell/model.js" */

// The chart's edge, as a multiple of the limit, so that a late move is seen to cross the line.
const HEADROOM = 1.5;
const SHORTEST_BAR = 1.5;

/**
 * @param {Game} game
 * @param {number} seat
 * @param {number} until The last step that counts.
 */
function timesOf(game, seat, until) {
  const moves = game.steps.flatMap((step, index) =>
    index <= until && step.seat === seat && step.ms !== undefined ? [{ index, ms: step.ms }] : [],
  );
  const worst = moves.reduce((most, { ms }) => Math.max(most, ms), 0);
  return { seat, moves, worst, limit: game.players[seat - 1].limit_ms };
}

/**
 * @param {ReturnType<typeof timesOf>[]} seats
 * @param {boolean} mirrored
 * @param {number} last
 */
function drawBars(seats, mirrored, last) {
  const base = mirrored ? 50 : 100;
  return seats.flatMap(({ seat, moves, worst, limit }) => {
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
}

/** @param {ReturnType<typeof timesOf>} times */
function drawWorst({ seat, worst, limit }) {
  const words =
    limit > 0
      ? say("worst {0} of {1}", duration(worst), duration(limit))
      : say("worst {0}", duration(worst));
  return html("span", {}, seatChip(seat), " ", words);
}

/**
 * @param {Game} game
 * @param {(step: number) => void} seek
 */
export function createTimeChart(game, seek) {
  const last = game.steps.length - 1;
  const mirrored = game.players.length === 2;
  const chart = createChart(say("The time of each move"), last, seek);
  const legend = html("p", { class: "legend" });
  let drawn = "";

  /** @param {Moment} moment */
  function show(moment) {
    chart.show(moment.step);
    const until = horizon(game, moment);
    if (drawn === `${moment.view} ${until}`) return;
    drawn = `${moment.view} ${until}`;
    const seats = game.players.flatMap((_, index) =>
      knowsSeat(moment.view, index + 1) ? timesOf(game, index + 1, until) : [],
    );
    chart.draw(drawBars(seats, mirrored, last), []);
    fill(legend, ...(mirrored ? seats.map(drawWorst) : []));
  }

  return {
    element: panel("times", say("Move times, against the limit"), chart.element, legend),
    show,
  };
}

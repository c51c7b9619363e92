// The chart of an estimate, with its interval, against the number of games.
import { html, svg } from "viewer/shell/dom.js";
import { panel, seatChip, seatClass } from "viewer/shell/widgets.js";
import { say, tell } from "viewer/shell/words.js";

/** @import { Trace } from "viewer/run/model.js" */

/**
 * Round numbers from `least` to `most`, about four of them.
 * @param {number} least
 * @param {number} most
 */
function ticks(least, most) {
  const rough = (most - least) / 5;
  const power = 10 ** Math.floor(Math.log10(rough));
  const gap = power * ([1, 2, 5].find((factor) => factor * power >= rough) ?? 10);
  const first = Math.ceil(least / gap);
  return Array.from({ length: Math.floor(most / gap) - first + 1 }, (_, index) =>
    Number(((first + index) * gap).toPrecision(6)),
  );
}

/**
 * The values to show. The first games' wide intervals may run off the chart.
 * @param {Trace} trace
 */
function extent({ lines, levels }) {
  const settled = lines.flatMap(({ points }) => points.slice(Math.floor(points.length / 8)));
  const values = [
    ...settled.flatMap(({ low, high }) => [low, high]),
    ...levels.map(({ value }) => value),
  ].filter((value) => value !== null);
  const margin = (Math.max(...values) - Math.min(...values)) * 0.1 || 1;
  return { least: Math.min(...values) - margin, most: Math.max(...values) + margin };
}

/** @param {Trace} trace */
export function drawTrace(trace) {
  const { least, most } = extent(trace);
  const games = Math.max(
    ...trace.lines.flatMap(({ points }) => points.map((point) => point.games)),
  );
  const x = (/** @type {number} */ count) => (count / games) * 100;
  const y = (/** @type {number} */ value) => ((most - value) / (most - least)) * 100;

  const lines = trace.lines.map(({ points }, index) => {
    const edges = { low: least, value: null, high: most };
    const along = (/** @type {"low" | "value" | "high"} */ key) =>
      points.flatMap((point) => {
        const value = point[key] ?? edges[key];
        return value === null ? [] : `${x(point.games)},${y(value)}`;
      });
    return svg(
      "g",
      { class: seatClass(index + 1) },
      svg("polygon", { points: [...along("high"), ...along("low").reverse()].join(" ") }),
      svg("polyline", { points: along("value").join(" ") }),
    );
  });
  const plot = html(
    "div",
    { class: "plot" },
    ...ticks(least, most).map((value) =>
      html("div", { class: "tick", style: `top:${y(value)}%` }, html("span", {}, value)),
    ),
    svg(
      "svg",
      {
        viewBox: "0 0 100 100",
        preserveAspectRatio: "none",
        role: "img",
        "aria-label": tell(trace.title),
      },
      ...lines,
    ),
    ...trace.levels.map(({ value, label }) =>
      html("div", { class: "level", style: `top:${y(value)}%` }, tell(label)),
    ),
    ...ticks(0, games)
      .filter(Number.isInteger)
      .map((count) => html("span", { class: "count", style: `left:${x(count)}%` }, count)),
  );
  const named = trace.lines.length > 1;
  const names = trace.lines.map(({ name, points }, index) => {
    const end = `top:${y(points.at(-1)?.value ?? 0)}%`;
    if (named) plot.append(html("span", { class: "end", style: end }, seatChip(index + 1)));
    return html("span", {}, named && seatChip(index + 1), " ", tell(name));
  });
  return panel(
    "trace",
    tell(trace.title),
    plot,
    html("p", { class: "legend" }, ...names, html("span", { class: "axis" }, say("games"))),
  );
}

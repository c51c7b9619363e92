// A table of figures, with intervals drawn to one scale.
import { html } from "viewer/shell/dom.js";
import { panel } from "viewer/shell/widgets.js";

/** @import { Cell, Interval, Table } from "viewer/run/model.js" */

/**
 * @param {Cell} cell
 * @returns {cell is Interval}
 */
function isInterval(cell) {
  return typeof cell === "object" && "value" in cell;
}

/**
 * @param {Cell} cell
 * @param {(value: number) => number} percent
 */
function drawCell(cell, percent) {
  if (typeof cell === "string") return html("td", {}, cell);
  if (!isInterval(cell)) {
    const strength = Math.round(Math.abs(cell.score - 0.5) * 70);
    const tint = `color-mix(in srgb, var(--seat-ink) ${strength}%, transparent)`;
    return html(
      "td",
      { class: cell.score >= 0.5 ? "seat-1" : "seat-2", style: `background:${tint}` },
      cell.text,
    );
  }
  const range = html("span", {
    class: "range",
    style: `left:${percent(cell.low)}%;right:${100 - percent(cell.high)}%`,
  });
  const estimate = html("span", { class: "estimate", style: `left:${percent(cell.value)}%` });
  return html("td", { class: "interval" }, html("div", {}, range, estimate));
}

/** @param {Table} table */
export function createTable({ title, note, columns, rows }) {
  const intervals = rows.flat().filter(isInterval);
  const least = Math.min(...intervals.map(({ low }) => low));
  const most = Math.max(...intervals.map(({ high }) => high));
  const percent = (/** @type {number} */ value) => ((value - least) / (most - least || 1)) * 100;
  const drawRow = (/** @type {Cell[]} */ [heading, ...cells]) =>
    html(
      "tr",
      {},
      html("th", { scope: "row" }, String(heading)),
      ...cells.map((cell) => drawCell(cell, percent)),
    );
  const table = html(
    "table",
    {},
    html(
      "thead",
      {},
      html("tr", {}, ...columns.map((column) => html("th", { scope: "col" }, column))),
    ),
    html("tbody", {}, ...rows.map(drawRow)),
  );
  const size = columns.length > 7 ? "figures wide" : "figures";
  return panel(
    size,
    title,
    html("div", { class: "scrolls" }, table),
    note && html("p", { class: "legend" }, note),
  );
}

// A table of figures, with intervals drawn to one scale.
import { html } from "viewer/shell/dom.js";
import { panel } from "viewer/shell/widgets.js";
import { say, tell } from "viewer/shell/words.js";

/** @import { Cell, Interval, Table } from "viewer/run/model.js" */
/** @import { State } from "viewer/run/state.js" */
/** @import { Phrase } from "viewer/shell/words.js" */

const MOST_NARROW_COLUMNS = 6;

/**
 * @param {Cell} cell
 * @returns {cell is Phrase}
 */
function isPhrase(cell) {
  return typeof cell === "string" || Array.isArray(cell);
}

/**
 * @param {Cell} cell
 * @returns {cell is Interval}
 */
function isInterval(cell) {
  return typeof cell === "object" && "value" in cell;
}

/** @param {{ text: string, score: number }} cell */
function drawScore({ text, score }) {
  const strength = Math.round(Math.abs(score - 0.5) * 70);
  const style = `background:color-mix(in srgb, var(--seat-ink) ${strength}%, transparent)`;
  return html("td", { class: score >= 0.5 ? "seat-1" : "seat-2", style }, text);
}

/**
 * @param {Interval} interval
 * @param {(value: number) => number} percent
 */
function drawInterval({ value, low, high }, percent) {
  const style = `left:${percent(low)}%;right:${100 - percent(high)}%`;
  const range = html("span", { class: "range", style });
  const estimate = html("span", { class: "estimate", style: `left:${percent(value)}%` });
  return html("td", { class: "interval" }, html("div", {}, range, estimate));
}

/**
 * @param {Table} table
 * @param {string} name Tells it from the page's other tables, in the address.
 * @param {State} state
 */
export function drawTable(
  { layout, title, notes = [], columns = [], rows, first_rows },
  name,
  state,
) {
  const intervals = rows.flat().filter(isInterval);
  const least = Math.min(...intervals.map(({ low }) => low));
  const most = Math.max(...intervals.map(({ high }) => high));
  const percent = (/** @type {number} */ value) => ((value - least) / (most - least || 1)) * 100;
  const headings = columns.map(tell);

  /**
   * @param {Cell} cell
   * @param {number} column
   */
  function drawCell(cell, column) {
    if (column === 0) return html("th", { scope: "row" }, tell(/** @type {Phrase} */ (cell)));
    const labelled = { "data-label": headings[column] };
    if (isPhrase(cell)) return html("td", labelled, tell(cell));
    if ("score" in cell) return drawScore(cell);
    if ("value" in cell) return drawInterval(cell, percent);
    const links =
      "game" in cell
        ? [state.link(name, cell.game, tell(cell.text))]
        : cell.games.map((game) => state.link(name, game, String(game), say("game {0}", game)));
    return html("td", { ...labelled, class: "links" }, ...links);
  }

  const [shown, more] = state.unfolded(name, rows, first_rows ?? rows.length);
  const head = html("tr", {}, ...headings.map((heading) => html("th", { scope: "col" }, heading)));
  const table = html(
    "table",
    { class: layout },
    headings.length > 0 && html("thead", {}, head),
    html("tbody", {}, ...shown.map((row) => html("tr", {}, ...row.map(drawCell)))),
  );
  const isWide = columns.length > MOST_NARROW_COLUMNS || rows[0]?.some((cell) => Object(cell).game);
  return panel(
    isWide ? "wide" : "",
    tell(title),
    html("div", { class: "scrolls" }, table),
    more,
    notes.length > 0 && html("p", { class: "legend" }, notes.map(tell).join(" ")),
  );
}

// The list of moves. Only the rows in sight exist, so a long game costs no more than a short one.
import { html } from "viewer/shell/dom.js";
import { duration, seatChip } from "viewer/shell/widgets.js";

/** @import { Cursor } from "viewer/shell/cursor.js" */
/** @import { Game, Stage } from "viewer/shell/model.js" */

const ROW_PX = 28;
const SPARE_ROWS = 4;

/**
 * @param {Game} game
 * @param {Stage} stage
 * @param {Cursor} cursor
 * @param {number} step
 */
function createRow(game, stage, cursor, step) {
  const { seat, ms, fight } = game.steps[step];
  const { label, note, mark } = stage.describe({ step, view: cursor.moment.view });
  return html(
    "button",
    {
      class: fight ? "step fight" : "step",
      style: `top:${step * ROW_PX}px;height:${ROW_PX}px`,
      tabindex: -1,
      "data-step": step,
      click: () => cursor.go({ step }),
    },
    html("span", { class: "number" }, step),
    seat > 0 && seatChip(seat),
    html("span", { class: "label" }, label),
    mark && html("span", { class: "mark" }, mark),
    html("span", { class: "note" }, note),
    ms !== undefined && html("span", { class: "time" }, duration(ms)),
  );
}

/**
 * @param {Game} game
 * @param {Stage} stage
 * @param {Cursor} cursor
 */
export function createStepList(game, stage, cursor) {
  const sheet = html("div", { style: `height:${game.steps.length * ROW_PX}px` });
  const element = html(
    "div",
    { class: "steps", role: "group", "aria-label": "Moves", scroll: drawRows },
    sheet,
  );
  /** @type {Map<number, HTMLElement>} */
  const rows = new Map();
  let shown = cursor.moment;

  function drawRows() {
    const first = Math.max(0, Math.floor(element.scrollTop / ROW_PX) - SPARE_ROWS);
    const last = Math.min(
      cursor.last,
      Math.ceil((element.scrollTop + element.clientHeight) / ROW_PX) + SPARE_ROWS,
    );
    for (const [step, row] of rows) {
      if (step >= first && step <= last) continue;
      row.remove();
      rows.delete(step);
    }
    for (let step = first; step <= last; step++) {
      const row = rows.get(step) ?? sheet.appendChild(createRow(game, stage, cursor, step));
      rows.set(step, row);
      row.classList.toggle("current", step === shown.step);
    }
  }

  function show() {
    if (cursor.moment.view !== shown.view) {
      rows.clear();
      sheet.replaceChildren();
    }
    shown = cursor.moment;
    // Turning a page when the row nears an edge is calmer, and cheaper, than scrolling at every step.
    const offset = shown.step * ROW_PX - element.scrollTop;
    const height = element.clientHeight;
    if (offset < ROW_PX) element.scrollTop += offset - (height * 2) / 3;
    else if (offset > height - 2 * ROW_PX) element.scrollTop += offset - height / 4;
    drawRows();
  }

  new ResizeObserver(show).observe(element);
  return { element, show };
}

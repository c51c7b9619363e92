// The list of moves. Only the rows in sight exist, so a long game costs no more than a short one.
import { html } from "viewer/shell/dom.js";
import { horizon, knowsSeat } from "viewer/shell/knowledge.js";
import { duration, seatChip } from "viewer/shell/widgets.js";
import { say } from "viewer/shell/words.js";

/** @import { Cursor } from "viewer/shell/cursor.js" */
/** @import { Game, Moment, Stage } from "viewer/shell/model.js" */

// As --target in base.css, where a finger is to hit a row.
const BY_FINGER = matchMedia("(pointer: coarse), (width < 720px)");
const rowHeight = () => (BY_FINGER.matches ? 40 : 28);
const SPARE_ROWS = 4;

/**
 * @param {Game} game
 * @param {Pick<Stage, "describe">} stage
 * @param {Moment} moment
 * @param {(step: number) => void} go
 */
function createRow(game, stage, { step, view }, go) {
  const { seat, ms, fight } = game.steps[step];
  const { label, note, mark, unseen } = stage.describe({ step, view });
  return html(
    "button",
    {
      class: fight && !unseen ? "step fight" : "step",
      style: `top:${step * rowHeight()}px;height:${rowHeight()}px`,
      tabindex: -1,
      "data-step": step,
      click: () => go(step),
    },
    html("span", { class: "number" }, step),
    seat > 0 && seatChip(seat),
    html("span", { class: "label" }, label),
    mark && html("span", { class: "mark" }, mark),
    html("span", { class: "note" }, note),
    ms !== undefined && knowsSeat(view, seat) && html("span", { class: "time" }, duration(ms)),
  );
}

/**
 * @param {Game} game
 * @param {Pick<Stage, "describe">} stage
 * @param {Pick<Cursor, "moment">} cursor
 * @param {(step: number) => void} go
 */
export function createStepList(game, stage, cursor, go) {
  const sheet = html("div");
  const element = html(
    "div",
    { class: "steps", role: "group", "aria-label": say("Moves"), scroll: drawRows },
    sheet,
  );
  /** @type {Map<number, HTMLElement>} */
  const rows = new Map();
  let shown = cursor.moment;
  let pitch = rowHeight();

  function drawRows() {
    const first = Math.max(0, Math.floor(element.scrollTop / pitch) - SPARE_ROWS);
    const last = Math.min(
      horizon(game, shown),
      Math.ceil((element.scrollTop + element.clientHeight) / pitch) + SPARE_ROWS,
    );
    for (const [step, row] of rows) {
      if (step >= first && step <= last) continue;
      row.remove();
      rows.delete(step);
    }
    for (let step = first; step <= last; step++) {
      const row =
        rows.get(step) ?? sheet.appendChild(createRow(game, stage, { ...shown, step }, go));
      rows.set(step, row);
      row.classList.toggle("current", step === shown.step);
    }
  }

  function forget() {
    rows.clear();
    sheet.replaceChildren();
  }

  /** For when what the stage says of the steps has changed. */
  function redraw() {
    forget();
    drawRows();
  }

  function show() {
    if (cursor.moment.view !== shown.view || rowHeight() !== pitch) forget();
    shown = cursor.moment;
    pitch = rowHeight();
    sheet.style.height = `${(horizon(game, shown) + 1) * pitch}px`;
    // Turning a page when the row nears an edge is calmer, and cheaper, than scrolling at every step.
    const offset = shown.step * pitch - element.scrollTop;
    const height = element.clientHeight;
    if (offset < pitch) element.scrollTop += offset - (height * 2) / 3;
    else if (offset > height - 2 * pitch) element.scrollTop += offset - height / 4;
    drawRows();
  }

  new ResizeObserver(show).observe(element);
  return { element, show, redraw };
}

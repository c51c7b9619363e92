// The choice between seeing everything and seeing what one player knew.
import { html } from "viewer/shell/dom.js";
import { seatClass } from "viewer/shell/widgets.js";

/** @import { Cursor } from "viewer/shell/cursor.js" */

const MOST_BUTTONS = 4;

/**
 * @param {Cursor} cursor
 * @param {string[]} labels
 */
function buttonRow(cursor, labels) {
  const buttons = labels.map((label, view) =>
    html("button", { class: view > 0 && seatClass(view), click: () => cursor.go({ view }) }, label),
  );
  return {
    element: html(
      "div",
      { class: "viewpoints", role: "group", "aria-label": "Viewpoint" },
      ...buttons,
    ),
    show: () =>
      buttons.forEach((button, view) =>
        button.setAttribute("aria-pressed", String(view === cursor.moment.view)),
      ),
  };
}

/**
 * @param {Cursor} cursor
 * @param {string[]} labels
 */
function menu(cursor, labels) {
  const element = html(
    "select",
    { "aria-label": "Viewpoint" },
    ...labels.map((label) => html("option", {}, label)),
  );
  element.addEventListener("change", () => cursor.go({ view: element.selectedIndex }));
  return { element, show: () => void (element.selectedIndex = cursor.moment.view) };
}

/**
 * @param {Cursor} cursor
 * @param {number} seats
 */
export function createViewpoints(cursor, seats) {
  const labels = [
    "Everything",
    ...Array.from({ length: seats }, (_, index) => `Player ${index + 1}`),
  ];
  return (labels.length <= MOST_BUTTONS ? buttonRow : menu)(cursor, labels);
}

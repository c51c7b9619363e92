// The choice between seeing everything and seeing what one player knew.
import { html } from "viewer/shell/dom.js";
import { seatClass } from "viewer/shell/widgets.js";
import { say } from "viewer/shell/words.js";

/** @import { Cursor } from "viewer/shell/cursor.js" */

const MOST_BUTTONS = 3;

/** @param {number} view */
function labelOf(view) {
  return view > 0 ? say("Player {0}", view) : say("Everything");
}

/** @param {Cursor} cursor */
function buttonRow(cursor) {
  const buttons = cursor.views.map((view) =>
    html(
      "button",
      { class: view > 0 && seatClass(view), click: () => cursor.go({ view }) },
      labelOf(view),
    ),
  );
  return {
    element: html(
      "div",
      { class: "viewpoints", role: "group", "aria-label": say("Viewpoint") },
      ...buttons,
    ),
    show: () =>
      buttons.forEach((button, index) =>
        button.setAttribute("aria-pressed", String(cursor.views[index] === cursor.moment.view)),
      ),
  };
}

/** @param {Cursor} cursor */
function menu(cursor) {
  const element = html(
    "select",
    { "aria-label": say("Viewpoint") },
    ...cursor.views.map((view) => html("option", {}, labelOf(view))),
  );
  element.addEventListener("change", () => cursor.go({ view: element.selectedIndex }));
  return { element, show: () => void (element.selectedIndex = cursor.moment.view) };
}

/** @param {Cursor} cursor */
export function createViewpoints(cursor) {
  return (cursor.views.length <= MOST_BUTTONS ? buttonRow : menu)(cursor);
}

// The explanation of a forfeit, at the top of the page.
import { fill, html } from "viewer/shell/dom.js";
import { commandLine, seatChip } from "viewer/shell/widgets.js";

/** @import { Cursor } from "viewer/shell/cursor.js" */
/** @import { Fault, Game } from "viewer/shell/model.js" */

/**
 * @param {string} term
 * @param {Node} content
 */
function evidence(term, content) {
  return html("div", {}, html("dt", {}, term), html("dd", {}, content));
}

/** @param {Fault} fault */
function details({ explanation, bytes, stderr, command }) {
  const received = bytes
    ? html("pre", { class: "bytes" }, bytes)
    : html("span", { class: "quiet" }, "None at all");
  return [
    html("p", {}, explanation),
    html(
      "dl",
      {},
      evidence("Bytes received", received),
      stderr &&
        evidence(
          "End of its standard error",
          html("div", { class: "tail" }, html("pre", {}, stderr)),
        ),
      evidence("To reproduce it", commandLine(command)),
    ),
  ];
}

/**
 * @param {Game} game
 * @param {Cursor} cursor
 */
export function createFaults(game, cursor) {
  const element = html("div", { class: "faults" });
  let shownView = -1;

  /** @param {Fault} fault */
  function card(fault) {
    // The bytes may be a set-up, and the standard error may hold anything that the player knew.
    const known = shownView === 0 || shownView === fault.seat;
    const jump = html(
      "button",
      { click: () => cursor.go({ step: fault.step }) },
      `Go to ${game.unit} ${fault.step}`,
    );
    return html(
      "section",
      { class: "panel fault", "aria-label": "Forfeit" },
      html("header", {}, seatChip(fault.seat), html("strong", {}, fault.summary), jump),
      ...(known
        ? details(fault)
        : [html("p", { class: "quiet" }, "The evidence is hidden from this viewpoint.")]),
    );
  }

  function show() {
    if (shownView === cursor.moment.view) return;
    shownView = cursor.moment.view;
    fill(element, ...game.faults.map(card));
  }

  return { element, show };
}

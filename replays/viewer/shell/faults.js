// The explanation of a forfeit, at the top of the page.
import { fill, html } from "viewer/shell/dom.js";
import { horizon, knowsEnd, knowsSeat } from "viewer/shell/knowledge.js";
import { commandLine, seatChip } from "viewer/shell/widgets.js";
import { say, tell } from "viewer/shell/words.js";

/** @import { Fault, Game, Moment } from "viewer/shell/model.js" */

/**
 * @param {string} term
 * @param {Node} content
 */
function evidence(term, content) {
  return html("div", {}, html("dt", {}, term), html("dd", {}, content));
}

/** @param {Fault} fault */
function details({ explanation = "", bytes, stderr, command }) {
  const received = bytes
    ? html("pre", { class: "bytes" }, bytes)
    : html("span", { class: "quiet" }, say("None at all"));
  return [
    html("p", {}, tell(explanation)),
    html(
      "dl",
      {},
      evidence(say("Bytes received"), received),
      stderr &&
        evidence(
          say("End of its standard error"),
          html("div", { class: "tail" }, html("pre", {}, stderr)),
        ),
      command && evidence(say("To reproduce it"), commandLine(command)),
    ),
  ];
}

/**
 * @param {Game} game
 * @param {(step: number) => void} go
 */
export function createFaults(game, go) {
  const element = html("div", { class: "faults" });
  let drawn = "";

  /**
   * @param {Fault} fault
   * @param {number} view
   */
  function card(fault, view) {
    const jump = html(
      "button",
      { click: () => go(fault.step) },
      say("Go to {0} {1}", say(game.unit), fault.step),
    );
    return html(
      "section",
      { class: "panel fault", "aria-label": say("Forfeit") },
      html("header", {}, seatChip(fault.seat), html("strong", {}, tell(fault.summary)), jump),
      // The bytes may be a set-up, and the standard error may hold anything that the player knew.
      ...(knowsSeat(view, fault.seat)
        ? details(fault)
        : [html("p", { class: "quiet" }, say("The evidence is hidden from this viewpoint."))]),
    );
  }

  /** @param {Moment} moment */
  function show(moment) {
    const known = game.faults.filter(
      ({ seat, step }) =>
        knowsEnd(game, moment) || (seat === moment.view && step <= horizon(game, moment)),
    );
    const inputs = `${moment.view} ${known.length}`;
    if (inputs === drawn) return;
    drawn = inputs;
    fill(element, ...known.map((fault) => card(fault, moment.view)));
  }

  return { element, show };
}

// What crossed the pipes during one step, and the time that it took.
import { fill, html } from "viewer/shell/dom.js";
import { knowsSeat } from "viewer/shell/knowledge.js";
import { duration, meter, panel, seatChip, seatClass } from "viewer/shell/widgets.js";
import { say } from "viewer/shell/words.js";

/** @import { Game, Message, Moment } from "viewer/shell/model.js" */

const KINDS = {
  said: say("sent"),
  heard: say("was told"),
  stderr: say("stderr"),
  tail: say("end of stderr"),
};

/** @param {Message} message */
function messageRow({ seat, kind, text }) {
  return html(
    "li",
    { class: kind },
    seatChip(seat),
    html("span", { class: "kind" }, KINDS[kind]),
    html("pre", {}, text),
  );
}

/**
 * @param {number} seat
 * @param {number} ms
 * @param {number} limit
 */
function clock(seat, ms, limit) {
  const late = limit > 0 && ms > limit;
  return html(
    "div",
    { class: `clock ${seatClass(seat)}${late ? " late" : ""}` },
    seatChip(seat),
    html("span", { class: "kind" }, say("took")),
    html(
      "span",
      {},
      limit > 0
        ? say(
            late ? "{0} of {1}: over the limit" : "{0} of {1}|time",
            duration(ms),
            duration(limit),
          )
        : say("{0}, with no clock", duration(ms)),
    ),
    limit > 0 && meter(ms / limit),
  );
}

/** @param {Game} game */
export function createMessages(game) {
  const body = html("div", { class: "scrolls" });

  /** @param {Moment} moment */
  function show({ step, view }) {
    const { seat, ms, messages } = game.steps[step];
    const known = messages.filter((message) => knowsSeat(view, message.seat));
    fill(
      body,
      ms !== undefined && knowsSeat(view, seat) && clock(seat, ms, game.players[seat - 1].limit_ms),
      known.length > 0
        ? html("ol", {}, ...known.map(messageRow))
        : html("p", { class: "quiet" }, say("No messages.")),
    );
  }

  return { element: panel("messages", say("Messages"), body), show };
}

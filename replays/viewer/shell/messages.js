// What crossed the pipes during one step, and the time that it took.
import { fill, html } from "viewer/shell/dom.js";
import { duration, meter, panel, seatChip, seatClass } from "viewer/shell/widgets.js";

/** @import { Game, Message, Moment } from "viewer/shell/model.js" */

const KINDS = { said: "sent", heard: "was told", stderr: "stderr", tail: "end of stderr" };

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
    html("span", { class: "kind" }, "took"),
    html(
      "span",
      {},
      duration(ms),
      limit > 0 ? ` of ${duration(limit)}` : ", with no clock",
      late && ": over the limit",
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
    const known = messages.filter((message) => view === 0 || message.seat === view);
    fill(
      body,
      ms !== undefined && clock(seat, ms, game.players[seat - 1].limit_ms),
      known.length > 0
        ? html("ol", {}, ...known.map(messageRow))
        : html("p", { class: "quiet" }, "No messages."),
    );
  }

  return { element: panel("messages", "Messages", body), show };
}

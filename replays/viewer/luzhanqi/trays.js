// The strip on each player's side of the board: its name, and its fallen pieces.
import { fill, html } from "viewer/shell/dom.js";
import { seatChip, seatClass } from "viewer/shell/widgets.js";

/** @import { SeenPiece, Sight } from "viewer/luzhanqi/sight.js" */
/** @import { Moment } from "viewer/shell/model.js" */

/** @param {SeenPiece} piece */
function token({ id, seat, rank }) {
  const label = `Fallen: player ${seat}'s ${rank?.name ?? "hidden piece"}`;
  return html(
    "span",
    {
      class: `chip ${seatClass(seat)}`,
      role: "img",
      tabindex: 0,
      "data-piece": id,
      "aria-label": label,
    },
    rank?.symbol ?? "?",
  );
}

/** @param {Sight} sight */
export function createTray(sight) {
  const element = html("div", { class: "tray" });
  let drawn = "";

  /**
   * @param {Moment} moment
   * @param {number} seat
   */
  function show(moment, seat) {
    const fallen = sight.falls
      .filter(({ id, step }) => step <= moment.step && sight.game.pieces[id].seat === seat)
      .map(({ id }) => sight.piece(moment, id));
    element.classList.toggle("to-move", sight.game.steps[moment.step + 1]?.seat === seat);
    const inputs = `${seat} ${fallen.map(({ rank }) => rank?.symbol ?? "?")}`;
    if (inputs === drawn) return;
    drawn = inputs;
    fill(
      element,
      seatChip(seat),
      html("strong", {}, sight.game.players[seat - 1].name),
      html("span", { class: "turn" }, "to move"),
      html(
        "span",
        { class: "casualties" },
        fallen.length > 0 && html("small", {}, "lost"),
        ...fallen.map(token),
      ),
    );
  }

  return { element, show };
}
